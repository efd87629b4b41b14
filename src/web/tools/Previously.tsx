import { Copy } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { listed } from "../../engine/words.js";
import type { ToolProps } from "../games/screens.js";
import { Prose } from "../gm/Prose.js";
import { useTable } from "../gm/table.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { copy } from "../ui/clipboard.js";
import { keyed } from "../ui/keyed.js";
import Markdown from "../ui/Markdown.js";
import { Segmented } from "../ui/Segmented.js";

const SOON = 5;
const READERS = [
  { id: "gm", label: "For you" },
  { id: "players", label: "For the players" },
] as const;

/** Where the story stands, and only then what ails the party. */
export default function Previously({ onClose }: ToolProps): ReactElement | null {
  const { view, api, pages, openTool } = useTable();
  const [reader, setReader] = useState<"gm" | "players">("gm");
  const [said, say] = useState("");
  const story = useFetched(() => api.previously.$get(), view.position).data;
  if (!story) return null;
  const { onTable } = view.pictures.adventures;
  const titleOf = (id: string): string =>
    onTable?.titles[onTable.steps.findIndex((scene) => scene.id === id)] ?? "";
  const clues = pages.filter(({ kind }) => kind === "clue");
  const unfound = clues.filter(({ foundBy }) => !foundBy).map(({ title }) => `[[${title}]]`);
  const found = clues.flatMap(({ title, foundBy }) =>
    foundBy ? `[[${title}]]${foundBy.length ? ` (${listed(foundBy)})` : ""}` : [],
  );
  const script = story.forPlayers.join("\n\n");
  return (
    <div className="stack">
      <div className="row no-print">
        <div className="grow">
          <Segmented label="Whose version" options={READERS} value={reader} onChange={setReader} />
        </div>
        {view.night.number > 0 && <Button onClick={() => openTool("recap")}>Past game nights</Button>}
        <Button look="primary" data-first onClick={onClose}>
          To the table
        </Button>
      </div>
      {reader === "players" ? (
        <>
          <Markdown text={script} />
          <div className="row">
            <Button
              icon={Copy}
              onClick={() =>
                copy(script).then(
                  () => say("Copied."),
                  ({ message }) => say(message),
                )
              }
            >
              Copy
            </Button>
            <span className="muted small" role="status">
              {said}
            </span>
          </div>
        </>
      ) : (
        <>
          <Part
            title={view.clock}
            lines={story.whereabouts.length ? story.whereabouts : ["Nobody is in play."]}
          />
          {onTable && (
            <Part
              title={onTable.name}
              lines={[
                onTable.played.length
                  ? `Played: ${onTable.played.map(titleOf).join(" · ")}`
                  : "No scene has been played.",
                onTable.next !== null && `Next: ${onTable.titles[onTable.next]}`,
              ]}
            />
          )}
          <Part
            title="Clues"
            isProse
            lines={[
              found.length > 0 && `Found: ${found.join(" · ")}`,
              unfound.length > 0 && `Still unfound: ${unfound.join(" · ")}`,
            ]}
          />
          <Part
            title="Your notes"
            isProse
            lines={story.notes.map(({ when, text }) => `*${when}.* ${text}`)}
          />
          <Part
            title="About to fall due"
            lines={[
              ...view.pictures.timetable.due.map(({ text }) => `Now: ${text}`),
              ...view.comingUp.slice(0, SOON).map(({ when, text }) => `${when}: ${text}`),
            ]}
          />
          <Part title="What they carry" lines={story.carried} />
          <Part title="What it has cost them lately" lines={story.harms} />
        </>
      )}
    </div>
  );
}

interface PartProps {
  readonly title: string;
  readonly lines: readonly (string | false)[];
  readonly isProse?: boolean;
}

function Part({ title, lines, isProse }: PartProps): ReactNode {
  const said = lines.filter((line) => line !== false);
  return (
    said.length > 0 && (
      <section className="panel recalled">
        <h3>{title}</h3>
        {keyed(said, String).map(([key, line]) =>
          isProse ? <Prose key={key} text={line} /> : <p key={key}>{line}</p>,
        )}
      </section>
    )
  );
}
