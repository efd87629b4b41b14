import { ArrowDown, ArrowUp, X } from "lucide-react";
import type { ReactElement } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { Button } from "../../ui/Button.js";
import type { Fault } from "./faults.js";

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

export function Remover({ noun, onRemove }: { readonly noun: string; onRemove(): void }): ReactElement {
  return <Button small look="ghost" icon={X} label={`Remove ${noun}`} onClick={onRemove} />;
}

export function Complaint({ fault }: { readonly fault?: Fault }): ReactElement | undefined {
  return fault && <p className="complaint problem small">{fault.message}</p>;
}
