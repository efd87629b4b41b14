import { ChartSpline, ChevronLeft, ChevronRight, ChevronsDownUp, ChevronsUpDown, Play } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { PanelProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { useKeys } from "../../gm/useKeys.js";
import { Button } from "../../ui/Button.js";
import { playing } from "./prepared.js";
import { ReadAloud } from "./ReadAloud.js";
import { bringToTable, useAtTable } from "./useAtTable.js";
import { inBrief } from "./wording.js";
import "./next-scene.css";

/** The scene that comes next: what to read, what it will do, and the button that does it. */
export function NextScene({ picture }: PanelProps<AdventuresPicture>): ReactElement | null {
  const { openTool } = useTable();
  const chosen = useAtTable();
  const [folded, setFolded] = useState(false);
  const playable = picture.adventures.filter(({ steps }) => steps.length);
  const unfinished = playable.filter(({ next }) => next !== null);
  const adventure =
    playable.find(({ name }) => name === chosen) ??
    unfinished.find(({ played }) => played.length) ??
    unfinished[0] ??
    playable[0];
  if (!adventure) return null;
  return (
    <section className="next-scene panel no-print" aria-label="Next scene">
      <div className="row">
        {playable.length > 1 ? (
          <select
            aria-label="Adventure"
            value={adventure.name}
            onChange={({ target }) => bringToTable(target.value)}
          >
            {playable.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          <p className="eyebrow grow">{adventure.name}</p>
        )}
        <Button
          small
          look="ghost"
          icon={ChartSpline}
          title="Edit the scenes, and see what they would do"
          onClick={() => openTool("prepare", adventure.name)}
        >
          Forecast
        </Button>
        <Button
          small
          look="ghost"
          icon={folded ? ChevronsUpDown : ChevronsDownUp}
          label={folded ? "Show the scene's text" : "Fold the scene's text away"}
          onClick={() => setFolded(!folded)}
        />
      </div>
      <Scene key={adventure.name} adventure={adventure} folded={folded} />
    </section>
  );
}

function Scene({ adventure, folded }: { adventure: PreparedAdventure; folded: boolean }): ReactElement {
  const { view, run } = useTable();
  const { steps, titles, played, next } = adventure;
  // Turning the pages lasts until a scene is played or taken back.
  const [turned, setTurned] = useState<{ index: number; after: string }>();
  const index = Math.min(
    steps.length,
    turned?.after === played.join() ? turned.index : (next ?? steps.length),
  );
  const turnTo = (index: number): void => setTurned({ index, after: played.join() });
  const scene = steps[index];
  const canPlay = scene !== undefined && !view.pending;
  const play = (): void => run(playing(adventure, index));
  const back = (): void => turnTo(Math.max(0, index - 1));
  const forward = (): void => turnTo(Math.min(steps.length - 1, index + 1));
  useKeys({ ...(canPlay && { g: play }), "[": back, "]": forward });
  return (
    <>
      <div className="row">
        <h2 className="grow" aria-live="polite">
          {scene ? titles[index] : "The end"}
        </h2>
        <Button
          small
          look="ghost"
          repeats
          icon={ChevronLeft}
          label="The scene before"
          shortcut="["
          disabled={index === 0}
          onClick={back}
        />
        <span className="muted small">
          {scene ? `${index + 1} of ${steps.length}` : `${played.length} of ${steps.length} played`}
        </span>
        <Button
          small
          look="ghost"
          repeats
          icon={ChevronRight}
          label="The scene after"
          shortcut="]"
          disabled={index >= steps.length - 1}
          onClick={forward}
        />
        {scene && (
          <Button
            look="primary"
            icon={Play}
            title="Play this scene"
            shortcut="G"
            disabled={!canPlay}
            onClick={play}
          >
            {played.includes(scene.id) ? "Play again" : "Play scene"}
          </Button>
        )}
      </div>
      {scene?.readAloud && !folded && <ReadAloud text={scene.readAloud} />}
      {scene && !folded && <p className="muted small">{inBrief(scene, view.actions)}</p>}
    </>
  );
}
