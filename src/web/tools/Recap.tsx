import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { SaveToFile } from "../gm/SaveToFile.js";
import { useTable } from "../gm/table.js";
import { useBrowserHost } from "../net/host.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";

export default function Recap(): ReactElement | null {
  const { view, api, run } = useTable();
  const [wanted, setWanted] = useState<string>();
  const night = useFetched(() => api.recap.$get({ query: { night: wanted } }), [view.position, wanted]).data;
  const isSite = useBrowserHost() !== null;
  if (night === undefined) return null;
  if (night === null) {
    return (
      <div className="row">
        <p className="muted grow">A recap covers one game night, and none has begun yet.</p>
        <Button look="primary" onClick={() => run({ do: "night.start" })}>
          Start a game night
        </Button>
      </div>
    );
  }
  return (
    <div className="stack">
      {isSite && !view.night.underWay && (
        <div className="panel no-print">
          <SaveToFile>A browser may clear its storage, so keep a copy of your own.</SaveToFile>
        </div>
      )}
      <div className="row">
        <p className="muted grow">
          Game night {night.number},{" "}
          {night.from === night.to ? `on ${night.from}` : `from ${night.from} to ${night.to}`}.
        </p>
        {view.night.number > 1 && (
          <select
            className="no-print fitted"
            aria-label="Game night"
            value={night.number}
            onChange={({ target }) => setWanted(target.value)}
          >
            {Array.from({ length: view.night.number }, (_, back) => view.night.number - back).map(
              (number) => (
                <option key={number} value={number}>
                  Night {number}
                </option>
              ),
            )}
          </select>
        )}
        <Button className="no-print" icon={Printer} onClick={print}>
          Print
        </Button>
      </div>
      {night.story.length > 0 && <Chapter title="The story" lines={night.story} />}
      {night.notes.length > 0 && <Chapter title="Your notes" lines={night.notes} />}
      {night.turns.length > 0 && <Chapter title="The party" lines={night.turns} />}
      {night.characters.map(({ name, passed, failed, turns }) => (
        <Chapter
          key={name}
          title={name}
          aside={passed + failed ? `${passed} passed, ${failed} failed` : "No checks"}
          lines={turns.length ? turns : ["Came through untouched."]}
          carries={view.characters.find((each) => each.name === name)?.notes.map(({ title }) => title)}
        />
      ))}
    </div>
  );
}

function Chapter({
  title,
  aside,
  lines,
  carries = [],
}: {
  title: string;
  aside?: string;
  lines: readonly string[];
  carries?: readonly string[];
}): ReactElement {
  return (
    <div className="panel">
      <div className="row">
        <h3 className="grow">{title}</h3>
        <span className="muted small">{aside}</span>
      </div>
      {keyed(lines, String).map(([key, line]) => (
        <p key={key}>{line}</p>
      ))}
      {carries.length > 0 && <p className="muted small">On their card now: {carries.join(" · ")}</p>}
    </div>
  );
}
