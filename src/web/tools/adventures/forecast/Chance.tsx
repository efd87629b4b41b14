import type { ReactElement } from "react";
import { marginOf, percent } from "../../../../forecast/result.js";

interface ChanceProps {
  readonly of: number;
  /** How many times it was played, if it was simulated. */
  readonly runs?: number;
}

export function Figure({ of: chance, runs }: ChanceProps): ReactElement {
  const margin = runs && marginOf(chance, runs) * 100;
  return (
    <span className="figure">
      <b>{percent(chance)}</b>
      {margin && <small> ±{margin < 2 ? Math.max(0.1, margin).toFixed(1) : Math.round(margin)}</small>}
    </span>
  );
}

/** A simulated chance has a whisker, as wide as its 95% margin. */
export function Bar({ of: chance, runs }: ChanceProps): ReactElement {
  const at = (share: number): string => `${Math.min(1, Math.max(0, share)) * 100}%`;
  const margin = runs && marginOf(chance, runs);
  return (
    <span className="chance-bar" aria-hidden>
      <span style={{ width: at(chance) }} />
      {margin && <i style={{ left: at(chance - margin), right: at(1 - chance - margin) }} />}
    </span>
  );
}
