import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Path } from "../../../engine/errors.js";
import type { WrittenStep } from "../../../engine/steps.js";
import { Button } from "../../ui/Button.js";
import { moved } from "../../ui/moved.js";
import { ActionChoice, ActionInputs } from "./Action.js";
import { UNCHOSEN } from "./draft.js";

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
    const own = fault?.path[1] === index ? { ...fault, path: fault.path.slice(2) } : undefined;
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
          <Button
            small
            look="ghost"
            icon={X}
            label="Remove the action"
            onClick={() => onChange(steps.toSpliced(index, 1))}
          />
        </div>
        {step.steps ? (
          <Steps steps={step.steps} fault={own} onChange={(inner) => change({ ...step, steps: inner })} />
        ) : (
          <ActionInputs step={step} invalid={own?.path[0]} onChange={change} />
        )}
      </fieldset>
    );
  });
  const faulty = steps[Number(fault?.path[1])];
  if (fault && !faulty?.steps) {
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
        <Button small icon={Plus} onClick={() => onChange([...steps, UNCHOSEN])}>
          Add an action
        </Button>
        {children}
      </div>
    </>
  );
}

interface RepeatsProps {
  readonly label: string;
  readonly step: WrittenStep;
  onChange(times: number | undefined): void;
}

export function Repeats({ label, step, onChange }: RepeatsProps): ReactElement {
  return (
    <label className="repeats muted small">
      {label}
      <input
        type="number"
        min={0}
        placeholder="1"
        value={step.times ?? ""}
        onChange={({ target }) => onChange(target.value ? target.valueAsNumber : undefined)}
      />
      {(step.times ?? 1) === 1 ? "time" : "times"}
    </label>
  );
}

interface MoversProps {
  readonly noun: string;
  readonly index: number;
  readonly count: number;
  onMove(to: number): void;
}

export function Movers({ noun, index, count, onMove }: MoversProps): ReactElement {
  return (
    <>
      <Button
        small
        look="ghost"
        icon={ArrowUp}
        label={`Move ${noun} up`}
        disabled={index === 0}
        onClick={() => onMove(index - 1)}
      />
      <Button
        small
        look="ghost"
        icon={ArrowDown}
        label={`Move ${noun} down`}
        disabled={index === count - 1}
        onClick={() => onMove(index + 1)}
      />
    </>
  );
}
