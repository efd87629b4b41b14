import type { ReactElement } from "react";
import "./card.css";

interface PipsProps {
  readonly label: string;
  readonly most: number;
  readonly filled: number;
  /** How many are filled or half filled. */
  readonly reach?: number;
}

export function Pips({ label, most, filled, reach = filled }: PipsProps): ReactElement {
  const places = Array.from({ length: most }, (_, index) => index + 1);
  return (
    <span className="pips" role="img" aria-label={label}>
      {places.map((place) => (
        <i key={place} className={place <= filled ? "filled" : place <= reach ? "half" : undefined} />
      ))}
    </span>
  );
}
