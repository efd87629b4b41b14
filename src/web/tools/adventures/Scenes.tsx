import { CopyPlus, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { titleOf } from "../../../engine/words.js";
import { type Forecast, LOST, percent, type SceneRisk } from "../../../forecast/result.js";
import { CONTENT_TAGS } from "../../../games/common/boundaries.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Chips } from "../../ui/Chips.js";
import { fillInNext } from "../../ui/focus.js";
import { moved } from "../../ui/moved.js";
import { ConditionAdder, Conditions } from "./Conditions.js";
import { Complaint, Movers, Repeats } from "./controls.js";
import { newScene, type Scene } from "./draft.js";
import { type Fault, ownFault, under } from "./faults.js";
import type { Job } from "./forecast/useJob.js";
import { SceneWords } from "./SceneWords.js";
import { Otherwise, Steps } from "./Steps.js";
import { asSentence, titleOfDraft } from "./wording.js";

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
  const list = useRef<HTMLOListElement>(null);
  const add = (): void =>
    fillInNext(
      () => change([...scenes, newScene(scenes)], scenes.length),
      () => list.current?.lastElementChild,
    );
  const risks = job.isStale ? undefined : job.answer;
  return (
    <>
      <ol ref={list} className="scenes plain">
        {scenes.map(({ key, step }, index) => {
          const fault = under(under(job.error, "steps"), index);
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
                  {index !== opened && <span className="muted small">{asSentence(step, actions)}</span>}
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
        <Button icon={Plus} onClick={add}>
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

interface SceneFormProps {
  readonly step: Scene["step"];
  readonly fault?: Fault;
  /** The buttons that move, copy and remove it. */
  readonly children: readonly ReactElement[];
  onChange(step: Scene["step"]): void;
}

function SceneForm({ step, fault, children, onChange }: SceneFormProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scene = ref.current?.parentElement;
    // The first is in view already, under the adventure's name.
    if (scene?.previousElementSibling) scene.scrollIntoView({ block: "nearest" });
  }, []);
  const change = (next: WrittenStep): void => onChange({ ...next, steps: step.steps });
  const { touches = [] } = step;
  return (
    <div ref={ref} className="scene-form stack">
      <SceneWords step={step} onChange={onChange} />
      <Conditions step={step} fault={fault} onChange={change} />
      <Steps
        steps={step.steps}
        fault={under(fault, "steps")}
        onChange={(steps) => onChange({ ...step, steps })}
      >
        <span className="grow" />
        <Repeats label="Whole scene" step={step} onChange={(times) => onChange({ ...step, times })} />
        {children}
      </Steps>
      <Complaint fault={ownFault(fault)} />
      <Otherwise step={step} fault={fault} onChange={change} />
      <ConditionAdder step={step} words="Add a condition to the whole scene…" onChange={change} />
      <details>
        <summary className="muted small">
          For lines and veils, it touches on:{" "}
          {touches.map(titleOf).join(", ") || "whatever its words suggest"}
        </summary>
        <fieldset aria-label="Subjects that it touches on">
          <Chips
            options={CONTENT_TAGS.map((id) => ({ id, label: titleOf(id) }))}
            chosen={touches}
            onChange={(chosen) => change({ ...step, touches: chosen.length ? chosen : undefined })}
          />
        </fieldset>
      </details>
    </div>
  );
}
