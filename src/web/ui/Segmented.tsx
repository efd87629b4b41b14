import { type ReactElement, useId } from "react";
import type { Option } from "../../engine/input/field.js";

interface SegmentedProps<Id extends string> {
  readonly label: string;
  readonly options: readonly Option<Id>[];
  readonly value: unknown;
  onChange(id: NoInfer<Id>): void;
}

/** A few radio buttons in a row. */
export function Segmented<Id extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedProps<Id>): ReactElement {
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.id} className="chip" title={option.help}>
          <input
            type="radio"
            name={name}
            checked={option.id === value}
            onChange={() => onChange(option.id)}
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
