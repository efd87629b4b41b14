import { type ReactElement, useId } from "react";

interface DialProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  onChange(value: number): void;
}

export function Dial({ label, onChange, ...range }: DialProps): ReactElement {
  const id = useId();
  return (
    <div className="ritual-dial">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="range" {...range} onChange={({ target }) => onChange(target.valueAsNumber)} />
      <span aria-hidden>{range.value}</span>
    </div>
  );
}
