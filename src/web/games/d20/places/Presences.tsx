import { Eye, Ghost } from "lucide-react";
import type { ReactElement } from "react";
import { capitalised, counted, listed, titleOf } from "../../../../engine/words.js";
import type { PresencePicture } from "../../../../games/d20/hauntings/pictures.js";
import type { PlaceView } from "../../../../views/gm.js";
import { useTable } from "../../../gm/table.js";
import type { ActionId, KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";
import { useCompanyIn } from "./company.js";
import { Chants, Exorcists } from "./Exorcism.js";

export function Presences({ picture, place }: PlaceProps<readonly PresencePicture[]>): ReactElement[] {
  return picture.map((presence) => <Presence key={presence.name} presence={presence} place={place} />);
}

function stateOf({ exorcism, bodyFor }: PresencePicture): string {
  if (exorcism.exposed) return "Forced into a body";
  return bodyFor ? `In a body for ${bodyFor}` : "Bodiless";
}

/** What it can do, and what it is doing. */
function powersOf(presence: PresencePicture): string[] {
  const { hd, host, appearances, takesForm, poltergeist, animates, moving, returns } = presence;
  const reach = host ?? `up to ${counted(hd, "object")}`;
  return [
    takesForm && `Takes form for ${counted(hd, "minute")}: ${hd - appearances} of ${hd} left this week.`,
    poltergeist && `Works the moving parts of ${reach}.`,
    poltergeist && animates && `Animates anything up to ${titleOf(animates)}.`,
    moving.length > 0 && `Now moving ${listed(moving)}.`,
    returns && "Outlasts its body.",
  ].filter((power) => typeof power === "string");
}

interface PresenceProps {
  readonly presence: PresencePicture;
  readonly place: PlaceView;
}

function Presence({ presence, place }: PresenceProps): ReactElement {
  const { run, openForm } = useTable();
  const who = useCompanyIn(place).chosen;
  const { name, hd, host, appearances, bodyFor, moving, exorcism } = presence;
  const hasBody = exorcism.exposed || bodyFor !== undefined;
  const which = { presence: name };
  const button = (label: string, step: KnownStep<Extract<ActionId, `presence.${string}`>>): ReactElement => (
    <Button small onClick={() => run({ ...step, ...which })}>
      {label}
    </Button>
  );
  return (
    <section className={`haunt panel stack ${hasBody ? "open" : ""}`} aria-label={name}>
      <header className="row">
        <Ghost aria-hidden />
        <h3>{capitalised(name)}</h3>
        <span className="muted small grow">
          {hd} HD, in {host ?? "the whole place"}
        </span>
        <span className="tag">{stateOf(presence)}</span>
      </header>
      <p className="muted small">
        {powersOf(presence).join(" ")}{" "}
        {hasBody
          ? "It can be turned and harmed."
          : "It sees and hears for 60 feet, and cannot be turned or harmed."}
      </p>
      <div className="row no-print">
        {who.length > 0 && !hasBody && (
          <Button
            small
            icon={Eye}
            title="Intelligence DC 15"
            onClick={() => run({ do: "presence.notice", who })}
          >
            Notice it
          </Button>
        )}
        {presence.takesForm &&
          !hasBody &&
          appearances < hd &&
          button("It takes form", { do: "presence.appear" })}
        {bodyFor && !exorcism.exposed && button("It withdraws", { do: "presence.withdraw" })}
        {presence.poltergeist && moving.length < (host ? 1 : hd) && (
          <Button small onClick={() => openForm({ do: "presence.move", ...which, object: host })}>
            It moves something…
          </Button>
        )}
        {moving.length > 0 && button("It lets go", { do: "presence.settle" })}
        {hasBody && button("It is slain", { do: "presence.destroy", by: "body" })}
        {button(host ? "The object is destroyed" : "The place is destroyed", {
          do: "presence.destroy",
          by: "host",
        })}
        <Exorcists exorcism={exorcism} target={which} />
      </div>
      <Chants exorcism={exorcism} />
    </section>
  );
}
