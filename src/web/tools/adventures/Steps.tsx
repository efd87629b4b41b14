import { Plus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { Button } from "../../ui/Button.js";
import { fillInNext } from "../../ui/focus.js";
import { moved } from "../../ui/moved.js";
import { ActionChoice } from "./ActionChoice.js";
import { ActionInputs } from "./ActionInputs.js";
import { ConditionAdder, Conditions } from "./Conditions.js";
import { Complaint, Movers, Remover, Repeats } from "./controls.js";
import { asGroup, NEW_WAY, UNCHOSEN } from "./draft.js";
import { type Fault, ownFault, under } from "./faults.js";
import { SceneWords } from "./SceneWords.js";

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
    const own = under(fault, index);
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
        <Conditions step={step} fault={own} onChange={change} />
        {step.oneOf ? (
          <Ways
            ways={step.oneOf}
            fault={under(own, "oneOf")}
            onChange={(oneOf) => change({ ...step, oneOf })}
          />
        ) : step.steps ? (
          <Steps
            steps={step.steps}
            fault={under(own, "steps")}
            onChange={(inner) => change({ ...step, steps: inner })}
          />
        ) : (
          <ActionInputs step={step} invalid={own?.path[0]} onChange={change} />
        )}
        <Complaint fault={ownFault(own)} />
        {step.do === "timetable.add" && (
          <Branch
            title="When it falls due"
            steps={(step.happens ?? []) as WrittenStep[]}
            fault={under(own, "happens")}
            onChange={(happens) => change({ ...step, happens })}
          />
        )}
        <Otherwise step={step} fault={own} onChange={change} />
        {step.do !== "" && <ConditionAdder step={step} onChange={change} />}
      </fieldset>
    );
  });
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
    step.else && <Branch title="Otherwise" steps={step.else} fault={under(fault, "else")} onChange={change} />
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
    const own = under(fault, index);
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
        <Conditions step={way} fault={own} isWay onChange={change} />
        <Complaint fault={ownFault(own)} />
        <Steps steps={way.steps} fault={under(own, "steps")} onChange={(steps) => change({ ...way, steps })}>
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
