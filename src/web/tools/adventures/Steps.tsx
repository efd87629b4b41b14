import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Path } from "../../../engine/errors.js";
import type { WrittenStep } from "../../../engine/steps.js";
import { Button } from "../../ui/Button.js";
import { fillInNext } from "../../ui/focus.js";
import { moved } from "../../ui/moved.js";
import { ActionChoice } from "./ActionChoice.js";
import { ActionInputs } from "./ActionInputs.js";
import { ConditionAdder, Conditions } from "./Conditions.js";
import { Movers, Remover, Repeats } from "./controls.js";
import { asGroup, NEW_WAY, UNCHOSEN } from "./draft.js";
import { SceneWords } from "./SceneWords.js";

/** A complaint, with the rest of the way to the input at fault. */
export interface Fault {
  readonly message: string;
  readonly path: Path;
}

interface StepsProps {
  readonly steps: readonly WrittenStep[];
  readonly fault?: Fault;
  /** More controls, after the button that adds an action. */
  readonly children?: ReactNode;
  onChange(steps: WrittenStep[]): void;
}

/** The actions of a scene, or of a group inside one. */
export function Steps({ steps, fault, children, onChange }: StepsProps): ReactElement {
  const rows = steps.map((step, index) => {
    const own = faultOf(fault, index);
    const change = (next: WrittenStep): void => onChange(steps.with(index, next));
    return (
      <fieldset key={index} className="step stack" aria-label={`Action ${index + 1}`}>
        <div className="row">
          <ActionChoice step={step} onChange={change} />
          <Repeats label="Do it" step={step} onChange={(times) => change({ ...step, times })} />
          {steps.length > 1 && (
            <Movers
              noun="the action"
              index={index}
              count={steps.length}
              onMove={(to) => onChange(moved(steps, index, to))}
            />
          )}
          <Remover noun="the action" onRemove={() => onChange(steps.toSpliced(index, 1))} />
        </div>
        <Conditions step={step} onChange={change} />
        {step.oneOf ? (
          <Ways
            ways={step.oneOf}
            fault={within(own, "oneOf")}
            onChange={(oneOf) => change({ ...step, oneOf })}
          />
        ) : step.steps ? (
          <Steps
            steps={step.steps}
            fault={within(own, "steps")}
            onChange={(inner) => change({ ...step, steps: inner })}
          />
        ) : (
          <ActionInputs step={step} invalid={own?.path[0]} onChange={change} />
        )}
        {step.do === "timetable.add" && (
          <Branch
            title="When it falls due"
            steps={(step.happens ?? []) as WrittenStep[]}
            onChange={(happens) => change({ ...step, happens })}
          />
        )}
        <Otherwise step={step} fault={own} onChange={change} />
        {step.do !== "" && <ConditionAdder step={step} onChange={change} />}
      </fieldset>
    );
  });
  const faulty =
    fault && ["steps", "else"].includes(String(fault.path[0])) ? steps[Number(fault.path[1])] : undefined;
  if (fault && !(faulty && ["steps", "oneOf", "else"].includes(String(fault.path[2])))) {
    const complaint = (
      <p key="fault" className="problem small">
        {fault.message}
      </p>
    );
    rows.splice(faulty ? steps.indexOf(faulty) + 1 : rows.length, 0, complaint);
  }
  return (
    <>
      {rows}
      <div className="row">
        <Button small icon={Plus} onClick={() => fillInNext(() => onChange([...steps, UNCHOSEN]))}>
          Add an action
        </Button>
        {children}
      </div>
    </>
  );
}

/** The fault as one step of a list sees it, if it lies there. */
function faultOf(fault: Fault | undefined, index: number): Fault | undefined {
  return fault?.path[1] === index ? { message: fault.message, path: fault.path.slice(2) } : undefined;
}

/** The fault, if it lies among these steps of the one that it is about. */
function within(fault: Fault | undefined, key: string): Fault | undefined {
  return fault?.path[0] === key ? fault : undefined;
}

function Branch({ title, ...props }: StepsProps & { readonly title: string }): ReactElement {
  return (
    <fieldset className="branch stack" aria-label={title}>
      <p className="eyebrow">{title}</p>
      <Steps {...props} />
    </fieldset>
  );
}

interface OtherwiseProps {
  readonly step: WrittenStep;
  readonly fault?: Fault;
  onChange(step: WrittenStep): void;
}

export function Otherwise({ step, fault, onChange }: OtherwiseProps): ReactElement | undefined {
  const change = (steps: WrittenStep[]): void =>
    onChange({ ...step, else: steps.length ? steps : undefined });
  return (
    step.else && (
      <Branch title="Otherwise" steps={step.else} fault={within(fault, "else")} onChange={change} />
    )
  );
}

function Ways({
  ways,
  fault,
  onChange,
}: Omit<StepsProps, "steps"> & { readonly ways: readonly WrittenStep[] }): ReactElement {
  const rows = ways.map((written, index) => {
    const way = { ...asGroup(written), id: written.id };
    const change = (next: WrittenStep): void => onChange(ways.with(index, next));
    const own = faultOf(fault, index);
    return (
      <fieldset key={index} className="branch stack" aria-label={`Way ${index + 1}`}>
        <div className="row">
          <p className="eyebrow grow">{index ? "Or" : "Either"}</p>
          <label className="repeats muted small" title="At the table you choose. A forecast goes by these.">
            How likely
            <input
              type="number"
              min={1}
              placeholder="1"
              value={way.weight ?? ""}
              onChange={({ target }) => change({ ...way, weight: target.valueAsNumber || undefined })}
            />
          </label>
          <Remover noun="the way" onRemove={() => onChange(ways.toSpliced(index, 1))} />
        </div>
        <SceneWords step={way} onChange={change} />
        <Conditions step={way} isWay onChange={change} />
        <Steps steps={way.steps} fault={own} onChange={(steps) => change({ ...way, steps })}>
          <ConditionAdder step={way} words="Add a condition to this way…" isWay onChange={change} />
        </Steps>
      </fieldset>
    );
  });
  return (
    <>
      {rows}
      <div>
        <Button small icon={Plus} onClick={() => onChange([...ways, NEW_WAY])}>
          Add a way
        </Button>
      </div>
    </>
  );
}
