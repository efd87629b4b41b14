import { type ReactElement, useId } from "react";
import type { Option } from "../../../../engine/input/field.js";

interface SelectProps<Id extends string> {
  readonly label: string;
  readonly value: Id | undefined;
  readonly options: readonly Option<Id>[];
  /** What choosing nothing is called, if that is a choice. */
  readonly blank?: string;
  onChange(value: Id | undefined): void;
}

export function Select<Id extends string>({
  label,
  value,
  options,
  blank,
  onChange,
}: SelectProps<Id>): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value ?? ""}
        onChange={({ target }) => onChange(options.find((each) => each.id === target.value)?.id)}
      >
        {(blank || !value) && <option value="">{blank ?? "—"}</option>}
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
