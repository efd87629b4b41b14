import { Swords } from "lucide-react";
import type { ReactElement } from "react";
import type { EncounterPicture } from "../../../../games/d20/encounter/index.js";
import { useTable } from "../../../gm/table.js";
import { useKeys } from "../../../gm/useKeys.js";
import { Button } from "../../../ui/Button.js";
import type { PanelProps } from "../../screens.js";
import "./stage.css";

export function EncounterBar({ picture: { round } }: PanelProps<EncounterPicture>): ReactElement | null {
  const { view } = useTable();
  if (!view.characters.some(({ inPlay }) => inPlay)) return null;
  return (
    <fieldset
      className={`encounter ${round ? "panel" : "no-print"}`}
      aria-label="Encounter"
      disabled={view.pending !== null}
    >
      {round ? <Fighting round={round} /> : <AtPeace />}
    </fieldset>
  );
}

function AtPeace(): ReactElement {
  const { view, selected, run } = useTable();
  const everyone = view.characters.filter(({ inPlay }) => inPlay).map(({ name }) => name);
  const start = (): void => run({ do: "encounter.start" });
  const ambush = (): void => run({ do: "encounter.start", surprised: selected.length ? selected : everyone });
  useKeys({ f: start, "Shift+f": ambush });
  return (
    <div className="row">
      <Button small look="ghost" icon={Swords} title="Begin round 1" shortcut="F" onClick={start}>
        Start a fight
      </Button>
      <Button
        small
        look="ghost"
        title="Begin round 1. Tick those who are caught out, if not everyone"
        shortcut="Shift+F"
        onClick={ambush}
      >
        Surprise {selected.length ? "the ticked" : "them all"}
      </Button>
      <Meeting />
    </div>
  );
}

function Fighting({ round }: EncounterPicture): ReactElement {
  const { view, run } = useTable();
  const next = (): void => run({ do: "encounter.next" });
  const end = (): void => run({ do: "encounter.end" });
  useKeys({ f: next, "Shift+f": end });
  const troubled = view.characters.flatMap(({ name, inPlay, notes }) => {
    const titles = notes
      .filter(({ pressing, tone }) => pressing || tone)
      .map(({ title }) => title.toLowerCase());
    return inPlay && titles.length ? [{ name, titles }] : [];
  });
  return (
    <>
      <div className="row">
        <Swords aria-hidden />
        <h2 className="grow">Round {round}</h2>
        <Meeting />
        <Button title="End the encounter" shortcut="Shift+F" onClick={end}>
          End
        </Button>
        <Button look="primary" title="Six seconds pass" shortcut="F" onClick={next}>
          Next round
        </Button>
      </div>
      <p className="troubled small" role="status">
        {troubled.map(({ name, titles }) => (
          <span key={name}>
            <b>{name}</b> {titles.join(", ")}
          </span>
        ))}
      </p>
    </>
  );
}

/** Offered only to a party with a phobia among them. */
function Meeting(): ReactElement | false {
  const { view, openForm } = useTable();
  return (
    Boolean(view.pictures["d20.phobias"]?.length) && (
      <Button
        small
        look="ghost"
        title="Whoever fears it rolls"
        onClick={() => openForm({ do: "phobia.creature" })}
      >
        They meet…
      </Button>
    )
  );
}
