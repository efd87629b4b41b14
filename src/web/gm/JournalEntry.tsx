import { Copy, Eye, Pencil } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { EntryView, JournalLine } from "../../views/journal.js";
import { answerTo } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { copy } from "../ui/clipboard.js";
import { keyed } from "../ui/keyed.js";
import { Sum } from "../ui/Sum.js";
import { ChangeDie } from "./ChangeDie.js";
import { NoteEditor } from "./NoteEditor.js";
import { Prose } from "./Prose.js";
import { useTable } from "./table.js";

export function JournalEntry({
  entry,
  showWhen,
}: {
  readonly entry: EntryView;
  readonly showWhen: boolean;
}): ReactElement {
  const { view, api, change, tell } = useTable();
  const [wantsAll, setWantsAll] = useState(false);
  const [reveals, setReveals] = useState(0);
  const route = api.journal[":position"];
  const param = { position: String(entry.position) };
  // An older page is not sent again, so an entry on one looks itself up once it is revealed.
  const whole = useFetched(wantsAll || reveals ? () => route.$get({ param }) : null, [
    reveals,
    entry.secret,
  ]).data;
  const { lines, more, secret: isSecret, partly, shows, toldInstead = [] } = whole ?? entry;
  const [isEditing, setEditing] = useState(false);
  const copyTold = async (): Promise<void> => {
    const told = await answerTo(route.told.$get({ param }));
    if (told.lines.length) await copy(told.lines.join("\n"));
    tell(
      told.lines.length
        ? "Copied, as the players know it."
        : "The players know nothing of this, so nothing was copied.",
    );
  };
  if (isEditing)
    return (
      <NoteEditor position={entry.position} text={lines[0]?.text ?? ""} onClose={() => setEditing(false)} />
    );
  return (
    <li className={`journal-entry ${isSecret && !partly ? "secret" : ""}`}>
      {entry.isNote ? (
        <Button
          small
          look="ghost"
          className="entry-tool no-print"
          icon={Pencil}
          label="Edit the note"
          onClick={() => setEditing(true)}
        />
      ) : !isSecret || partly ? (
        <Button
          small
          look="ghost"
          className="entry-tool no-print"
          icon={Copy}
          label="Copy for the players' chat"
          onClick={() => copyTold().catch(tell)}
        />
      ) : null}
      {(showWhen || isSecret) && (
        <div className="row">
          <span className="when grow">
            {entry.when}
            {isSecret && (partly ? " · partly secret" : " · secret")}
          </span>
          {isSecret && (
            <Button
              small
              look="ghost"
              className="no-print"
              icon={Eye}
              title="Let the players know"
              onClick={() =>
                change(() => route.reveal.$post({ param })).then(() => setReveals(reveals + 1), tell)
              }
            >
              Reveal
            </Button>
          )}
        </div>
      )}
      {keyed(lines, ({ text }) => text).map(([key, line]) => (
        <div key={key} className={line.secret && "withheld"}>
          {line.secret && <span className="sr-only">Secret: </span>}
          <Line line={line} />
        </div>
      ))}
      {shows && <p className="nudge">A secret has begun to show. Work it into the story, and reveal it.</p>}
      {toldInstead.length > 0 && <p className="muted small">Players read: {toldInstead.join(" ")}</p>}
      {entry.position === view.lastRolled && <ChangeDie />}
      {more > 0 && (
        <Button small look="ghost" onClick={() => setWantsAll(true)}>
          Show {more} more
        </Button>
      )}
    </li>
  );
}

function Line({ line }: { readonly line: JournalLine }): ReactElement {
  const { text, tone, when, working } = line;
  return (
    <>
      {when && <p className="when">{when}</p>}
      {working ? (
        <details className={working.passed === false ? "failed" : tone}>
          <summary>{text}</summary>
          <Sum
            first={[working.faces.join(", "), `on the ${working.dice}`]}
            lines={working.modifiers}
            last={[`= ${working.total}`, working.needs ?? "in all"]}
          />
        </details>
      ) : tone === "note" || tone === "aloud" ? (
        <div className={tone === "note" ? "gm-note" : tone}>
          <Prose text={text} />
        </div>
      ) : (
        <p className={tone}>{text}</p>
      )}
    </>
  );
}
