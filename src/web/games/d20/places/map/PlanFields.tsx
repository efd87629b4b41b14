import { Dices } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import {
  EXTRAS,
  isGraveyard,
  type Plan,
  SEEDS,
  SIDE,
  SITES,
} from "../../../../../games/d20/mortuary/plan.js";
import { Button } from "../../../../ui/Button.js";
import { Chips } from "../../../../ui/Chips.js";

export function anySeed(): number {
  return Math.floor(Math.random() * (SEEDS.max + 1));
}

interface PlanFieldsProps {
  readonly plan: Plan;
  onChange(plan: Plan): void;
}

export function PlanFields({ plan, onChange }: PlanFieldsProps): ReactElement {
  const id = useId();
  const set = (changes: Partial<Plan>): void => onChange({ ...plan, ...changes });
  return (
    <div className="fields">
      <div className="field whole">
        <label htmlFor={id}>Site</label>
        <select
          id={id}
          value={plan.site}
          onChange={({ target }) => set({ site: target.value as Plan["site"] })}
        >
          {SITES.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
      </div>
      <WholeNumber label="Width" {...SIDE} value={plan.width} onChange={(width) => set({ width })} />
      <WholeNumber label="Height" {...SIDE} value={plan.height} onChange={(height) => set({ height })} />
      <WholeNumber label="Seed" {...SEEDS} value={plan.seed} onChange={(seed) => set({ seed })} />
      {isGraveyard(plan.site) && (
        <fieldset className="field whole" aria-label="Extras">
          <Chips
            options={EXTRAS}
            chosen={plan.extras}
            onChange={(extras) => set({ extras: extras as Plan["extras"] })}
          />
        </fieldset>
      )}
      <Button className="grow" repeats icon={Dices} onClick={() => set({ seed: anySeed() })}>
        Draw another
      </Button>
    </div>
  );
}

interface WholeNumberProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  onChange(value: number): void;
}

/** Passes on only what is in range, so that the map stands while a number is half typed. */
export function WholeNumber({ label, min, max, value, onChange }: WholeNumberProps): ReactElement {
  const id = useId();
  const [unfinished, setUnfinished] = useState<string>();
  return (
    <div className="field whole-number">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        min={min}
        max={max}
        value={unfinished ?? value}
        aria-invalid={unfinished !== undefined}
        onBlur={() => setUnfinished(undefined)}
        onChange={({ target }) => {
          setUnfinished(target.validity.valid ? undefined : target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
      {unfinished !== undefined && (
        <span className="help problem">
          {min} to {max}
        </span>
      )}
    </div>
  );
}
