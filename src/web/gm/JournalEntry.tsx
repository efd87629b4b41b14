import { Eye } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { EntryView, JournalLine } from "../../views/journal.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { Sum } from "../ui/Sum.js";
import { ChangeDie } from "./ChangeDie.js";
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
  const [revealed, setRevealed] = useState(false);
  const route = api.journal[":position"];
  const param = { position: String(entry.position) };
  const { lines, more } = useFetched(wantsAll ? () => route.$get({ param }) : null).data ?? entry;
  const isSecret = entry.secret && !revealed;
  return (
    <li className={`journal-entry ${isSecret ? "secret" : ""}`}>
      {(showWhen || isSecret) && (
        <div className="row">
          <span className="when grow">
            {entry.when}
            {isSecret && " · secret"}
          </span>
          {isSecret && (
            <Button
              small
              look="ghost"
              className="no-print"
              icon={Eye}
              title="Let the players know"
              onClick={() => change(() => route.reveal.$post({ param })).then(() => setRevealed(true), tell)}
            >
              Reveal
            </Button>
          )}
        </div>
      )}
      {keyed(lines, ({ text }) => text).map(([key, line]) => (
        <Line key={key} line={line} />
      ))}
      {entry.position === view.lastRolled && <ChangeDie small />}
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
      ) : (
        <p className={tone === "note" ? "gm-note" : tone}>{text}</p>
      )}
    </>
  );
}
