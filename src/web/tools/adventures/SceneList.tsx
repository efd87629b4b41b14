import { RotateCcw, SkipForward } from "lucide-react";
import type { ReactElement } from "react";
import type { PreparedAdventure } from "../../../games/common/adventures/index.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";

function markOf({ played, skipped, cued, shut }: PreparedAdventure, id: string): string | undefined {
  const marks = { played, skipped, "on the clock": cued, "not open": shut };
  return Object.entries(marks).find(([, ids]) => ids.includes(id))?.[0];
}

interface SceneListProps {
  readonly adventure: PreparedAdventure;
  readonly current: number;
  onPreview(index: number): void;
}

/** Every scene of the adventure on the table. A click only previews. */
export function SceneList({ adventure, current, onPreview }: SceneListProps): ReactElement {
  const { run } = useTable();
  return (
    <ol className="scene-list plain" aria-label="Scenes">
      {adventure.steps.map(({ id }, index) => {
        const [title, mark] = [adventure.titles[index], markOf(adventure, id)];
        const restore = mark === "played" || mark === "skipped";
        return (
          <li key={id} className={restore ? "muted" : undefined}>
            <button
              type="button"
              className="grow"
              aria-current={index === current}
              onClick={() => onPreview(index)}
            >
              <span className="muted">{index + 1}</span> {title}
            </button>
            {mark && <span className="tag muted">{mark}</span>}
            <Button
              small
              look="ghost"
              icon={restore ? RotateCcw : SkipForward}
              label={restore ? `Mark as still to play: ${title}` : `Skip: ${title}`}
              onClick={() => run({ do: "scene.skip", adventure: adventure.id, scene: index + 1, restore })}
            />
          </li>
        );
      })}
    </ol>
  );
}
