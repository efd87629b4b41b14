import { Dices, House, PenLine, X } from "lucide-react";
import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { ManifestationPicture, SitePicture } from "../../../../games/d20/hauntings/pictures.js";
import type { PlaceView } from "../../../../views/gm.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";
import { useCompanyIn } from "./company.js";
import { Chants, Exorcists } from "./Exorcism.js";

export function HauntedSite({ picture, place }: PlaceProps<SitePicture>): ReactElement {
  const { openForm } = useTable();
  const { caster } = useCompanyIn(place);
  const { casterLevel, dispelDc, manifestations, exorcism } = picture;
  return (
    <section className={`haunt panel stack ${exorcism.exposed ? "open" : ""}`} aria-label="Haunted site">
      <header className="row">
        <House aria-hidden />
        <h3>Haunted site</h3>
        <span className="muted small grow">
          Caster level {casterLevel}, dispel DC {dispelDc}
        </span>
        <span className="tag">{exorcism.exposed ? "Open to dispelling" : "Out of reach of spells"}</span>
      </header>
      <div className="row no-print">
        {exorcism.exposed && (
          <Button
            small
            look="primary"
            onClick={() => openForm({ do: "haunting.dispel", who: caster, casterLevel: "" })}
          >
            Dispel it…
          </Button>
        )}
        <Button small icon={Dices} onClick={() => openForm({ do: "haunting.invent", place: place.name })}>
          Propose manifestations…
        </Button>
        <Button
          small
          icon={PenLine}
          onClick={() => openForm({ do: "haunting.add", place: place.name, at: "" })}
        >
          Write one…
        </Button>
        <Exorcists exorcism={exorcism} target={{ site: true }} />
      </div>
      <Chants exorcism={exorcism} />
      {manifestations.length ? (
        <ul className="plain manifestations" aria-label="Manifestations">
          {manifestations.map((each) => (
            <Manifestation key={each.title} manifestation={each} place={place} />
          ))}
        </ul>
      ) : (
        <p className="muted small">
          Nothing stirs yet. Have some manifestations proposed, or write your own.
        </p>
      )}
    </section>
  );
}

interface ManifestationProps {
  readonly manifestation: ManifestationPicture;
  readonly place: PlaceView;
}

function Manifestation({ manifestation, place }: ManifestationProps): ReactElement {
  const { run } = useTable();
  const who = useCompanyIn(place).chosen;
  const { title, narration, at, when, effect, gist, alone, canBeTested } = manifestation;
  const which = { place: place.name, manifestation: title };
  const cue = [at && `every day at ${at}`, when && `when ${when}`].filter(Boolean).join(", and ");
  return (
    <li aria-label={title}>
      <details>
        <summary>
          <b>{title}</b> <span className="muted small">{capitalised(cue)}</span>
          <span className="muted small gist">
            {effect}
            {alone && ", for one witness"}. {gist}
          </span>
        </summary>
        <p className="aloud">{narration ?? "There are no words to read for this one."}</p>
      </details>
      <div className="row no-print">
        {canBeTested && (
          <Button
            small
            disabled={!who.length}
            onClick={() => run({ do: "haunting.disbelieve", ...which, who })}
          >
            Will save
          </Button>
        )}
        <Button small disabled={!who.length} onClick={() => run({ do: "haunting.manifest", ...which, who })}>
          Manifest
        </Button>
        <Button
          small
          look="ghost"
          icon={X}
          label={`Strike out ${title}`}
          onClick={() => run({ do: "haunting.remove", ...which })}
        />
      </div>
    </li>
  );
}
