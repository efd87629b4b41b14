import { type ReactElement, useId } from "react";

interface SliderProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly value: number;
  onChange(value: number): void;
}

export function Slider({ label, onChange, ...range }: SliderProps): ReactElement {
  const id = useId();
  return (
    <div className="ritual-slider">
      <label htmlFor={id}>{label}</label>
      <input id={id} type="range" {...range} onChange={({ target }) => onChange(target.valueAsNumber)} />
      <span aria-hidden>{range.value}</span>
    </div>
  );
}
