import {
  ChartSpline,
  ChevronLeft,
  ChevronRight,
  ChevronsDownUp,
  ChevronsUpDown,
  List,
  Play,
} from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { listed } from "../../../engine/words.js";
import type { AdventuresPicture, PreparedAdventure } from "../../../games/common/adventures/index.js";
import type { PanelProps } from "../../games/screens.js";
import { Prose } from "../../gm/Prose.js";
import { useTable } from "../../gm/table.js";
import { useKeys } from "../../gm/useKeys.js";
import { unchecked } from "../../rules/steps.js";
import { Button } from "../../ui/Button.js";
import { ReadAloud } from "./ReadAloud.js";
import { SceneList } from "./SceneList.js";
import { asSentence, titleOfDraft } from "./wording.js";
import "./next-scene.css";

/** The scene that comes next: what to read, what it will do, and the button that does it. */
export function NextScene({
  picture: { adventures, onTable },
}: PanelProps<AdventuresPicture>): ReactElement | null {
  const { openTool, run } = useTable();
  const [folded, setFolded] = useState(false);
  const [isListed, setListed] = useState(false);
  if (!onTable) return null;
  return (
    <section className="next-scene panel no-print" aria-label="Next scene">
      <div className="row">
        {adventures.length > 1 ? (
          <select
            aria-label="Adventure"
            value={onTable.name}
            onChange={({ target }) => run({ do: "adventure.bring", adventure: target.value })}
          >
            {adventures.map(({ id, name }) => (
              <option key={id} value={name}>
                {name}
              </option>
            ))}
          </select>
        ) : (
          <p className="eyebrow grow">{onTable.name}</p>
        )}
        <Button small look="ghost" icon={List} aria-pressed={isListed} onClick={() => setListed(!isListed)}>
          All scenes
        </Button>
        <Button
          small
          look="ghost"
          icon={ChartSpline}
          title="Edit the scenes, and see what they would do"
          onClick={() => openTool("prepare", onTable.name)}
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
      <Scene key={onTable.id} adventure={onTable} folded={folded} isListed={isListed} />
    </section>
  );
}

interface SceneProps {
  readonly adventure: PreparedAdventure;
  readonly folded: boolean;
  readonly isListed: boolean;
}

function Scene({ adventure, folded, isListed }: SceneProps): ReactElement {
  const { view, run, selected, turnedTo } = useTable();
  const { steps, titles, played, skipped, taken, next } = adventure;
  // Turning the pages lasts until a scene is played, skipped or taken back.
  const [turned, setTurned] = useState<{ index: number; after: string }>();
  const marks = `${played} ${skipped}`;
  const index = Math.min(steps.length, turned?.after === marks ? turned.index : (next ?? steps.length));
  const turnTo = (index: number): void => setTurned({ index, after: marks });
  const turnToScene = useEffectEvent((wanted: string | undefined) => {
    const at = steps.findIndex(({ id }) => id === wanted);
    if (at >= 0) turnTo(at);
  });
  useEffect(() => turnToScene(turnedTo?.scene), [turnedTo]);
  const scene = steps[index];
  const canPlay = scene !== undefined && !view.pending;
  const who = selected.length ? selected : undefined;
  const play = (way?: string): void =>
    run(unchecked({ do: "scene.play", adventure: adventure.id, scene: scene?.id, who, way }));
  const back = (): void => turnTo(Math.max(0, index - 1));
  const forward = (): void => turnTo(Math.min(steps.length - 1, index + 1));
  useKeys({ ...(canPlay && { g: () => play() }), "[": back, "]": forward });
  const latest = steps.find(({ id }) => id === played.at(-1));
  const ending = latest?.oneOf?.find(({ id }) => id === taken[latest.id])?.scene;
  const isAwaited = adventure.cued.some((id) => !played.includes(id) && steps.some((each) => each.id === id));
  const afterAll = ending ? `The end: ${ending}` : isAwaited ? "The rest is on the clock" : "The end";
  return (
    <>
      {isListed && <SceneList adventure={adventure} current={index} onPreview={turnTo} />}
      <div className="row">
        <h2 className="grow" aria-live="polite">
          {scene ? titles[index] : afterAll}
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
            look={played.includes(scene.id) ? undefined : "primary"}
            icon={Play}
            title={`Play this scene${who ? ` for ${listed(who)}` : ""}`}
            shortcut="G"
            disabled={!canPlay}
            onClick={() => play()}
          >
            {played.includes(scene.id) ? "Play again" : "Play scene"}
          </Button>
        )}
      </div>
      {scene && who && (
        <p className="small for-some">
          Only for {listed(who)}, who {who.length > 1 ? "are" : "is"} ticked.
        </p>
      )}
      {scene && !folded && (
        <>
          <Words step={scene} />
          {scene.oneOf?.map((way) => (
            <details key={way.id} className="way">
              <summary>
                <h3>{titleOfDraft(way, view.actions)}</h3>
                {taken[scene.id] === way.id && <span className="tag muted">taken</span>}
                {adventure.shut.includes(String(way.id)) && <span className="tag muted">not open</span>}
              </summary>
              <Words step={way} />
              <Button
                small
                icon={Play}
                disabled={!canPlay || adventure.shut.includes(String(way.id))}
                onClick={() => play(way.id)}
              >
                Play this way
              </Button>
            </details>
          ))}
        </>
      )}
    </>
  );
}

function Words({ step }: { readonly step: WrittenStep }): ReactElement {
  const { actions } = useTable().view;
  return (
    <>
      {step.readAloud && <ReadAloud text={step.readAloud} />}
      {step.forGm && <Prose text={step.forGm} isNotes />}
      <p className="muted small">{asSentence(step, actions)}</p>
    </>
  );
}
