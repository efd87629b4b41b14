import { CopyPlus, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { type Forecast, LOST, percent, type SceneRisk } from "../../../forecast/result.js";
import { Fields } from "../../forms/FieldInput.js";
import { useTable } from "../../gm/table.js";
import type { RequestError } from "../../net/request.js";
import { Button } from "../../ui/Button.js";
import { moved } from "../../ui/moved.js";
import { newScene, type Scene } from "./draft.js";
import type { Job } from "./forecast/useJob.js";
import { Movers, Repeats, Steps } from "./Steps.js";
import { inBrief, titleOfDraft } from "./wording.js";

interface ScenesProps {
  readonly scenes: readonly Scene[];
  /** The keys of those that have been played. */
  readonly played: readonly string[];
  readonly opened: number;
  readonly job: Job<Forecast>;
  onOpen(index: number): void;
  onChange(scenes: Scene[]): void;
}

export function Scenes({ scenes, played, opened, job, onOpen, onChange }: ScenesProps): ReactElement {
  const { actions } = useTable().view;
  const change = (next: Scene[], toOpen: number): void => {
    onChange(next);
    onOpen(toOpen);
  };
  const risks = job.isStale ? undefined : job.answer;
  return (
    <>
      <ol className="scenes plain">
        {scenes.map(({ key, step }, index) => {
          const fault = job.error?.path[0] === "steps" && job.error.path[1] === index ? job.error : undefined;
          const copy = (): void => change(scenes.toSpliced(index + 1, 0, newScene(scenes, step)), index + 1);
          return (
            <li key={key}>
              <button
                type="button"
                aria-expanded={index === opened}
                onClick={() => onOpen(index === opened ? -1 : index)}
              >
                <span className="numeral">{index + 1}</span>
                <span className="grow">
                  <b>{titleOfDraft(step, actions)}</b>
                  {index !== opened && <span className="muted small">{inBrief(step, actions)}</span>}
                </span>
                {played.includes(key) && <span className="tag muted">played</span>}
                {fault && <span className="tag harm">needs mending</span>}
                <Risk risk={risks?.scenes[index]} isWorst={risks?.worstScene === index} />
              </button>
              {index === opened && (
                <SceneForm
                  step={step}
                  fault={fault}
                  onChange={(next) => onChange(scenes.with(index, { key, step: next }))}
                >
                  <Movers
                    noun="the scene"
                    index={index}
                    count={scenes.length}
                    onMove={(to) => change(moved(scenes, index, to), to)}
                  />
                  <Button small look="ghost" icon={CopyPlus} label="Copy the scene" onClick={copy} />
                  <Button
                    small
                    look="ghost"
                    icon={Trash2}
                    label="Remove the scene"
                    onClick={() => change(scenes.toSpliced(index, 1), -1)}
                  />
                </SceneForm>
              )}
            </li>
          );
        })}
      </ol>
      <div className="no-print">
        <Button icon={Plus} onClick={() => change([...scenes, newScene(scenes)], scenes.length)}>
          Add a scene
        </Button>
      </div>
    </>
  );
}

function Risk({
  risk,
  isWorst,
}: {
  readonly risk?: SceneRisk;
  readonly isWorst: boolean;
}): ReactElement | null {
  if (!risk || (risk.addedRisk <= 0 && !risk.brings)) return null;
  const { addedRisk, brings } = risk;
  const isLoss = !brings || brings.words === LOST;
  return (
    <span
      className={`risk small ${isWorst ? "worst" : "muted"}`}
      title={`It adds this to the chance that ${isLoss ? "anyone is lost" : `${brings.name} ends ${brings.words}`}.`}
    >
      <span>{isLoss ? `+${percent(addedRisk)} lost` : `${brings.name} +${percent(brings.chance)}`}</span>
      {!isLoss && <span>{brings.words.replace(/^with | or worse$/g, "")}</span>}
    </span>
  );
}

const WORDS = [
  { kind: "text", name: "scene", label: "Title", long: false, suggestions: [] },
  { kind: "text", name: "readAloud", label: "Read aloud", long: true, suggestions: [] },
] as const;

interface SceneFormProps {
  readonly step: Scene["step"];
  readonly fault?: RequestError;
  /** The buttons that move, copy and remove it. */
  readonly children: readonly ReactElement[];
  onChange(step: Scene["step"]): void;
}

function SceneForm({ step, fault, children, onChange }: SceneFormProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    ref.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={ref} className="scene-form stack">
      <Fields fields={WORDS} values={step} onChange={(values) => onChange({ ...step, ...values })} />
      <Steps
        steps={step.steps}
        fault={fault && { message: fault.message, path: fault.path.slice(2) }}
        onChange={(steps) => onChange({ ...step, steps })}
      >
        <span className="grow" />
        <Repeats label="Whole scene" step={step} onChange={(times) => onChange({ ...step, times })} />
        {children}
      </Steps>
    </div>
  );
}
