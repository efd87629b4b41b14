import type { ReactElement } from "react";
import type { Option } from "../../engine/input/field.js";

interface ChipsProps {
  readonly options: readonly Option[];
  readonly chosen: readonly string[];
  onChange(chosen: string[]): void;
}

/** Checkboxes that wrap. Put them in a fieldset with a legend. */
export function Chips({ options, chosen, onChange }: ChipsProps): ReactElement {
  const toggle = (id: string): void =>
    onChange(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  return (
    <div className="row">
      {options.map(({ id, label, help }) => (
        <label key={id} className="chip" title={help}>
          <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
          {label}
        </label>
      ))}
    </div>
  );
}
