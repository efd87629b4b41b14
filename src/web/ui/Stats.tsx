import { type ReactElement, useState } from "react";
import type { Stat } from "../../engine/card.js";
import { Sum } from "./Sum.js";

/** A character's numbers. Each opens to show how it adds up. */
export function Stats({ stats }: { readonly stats: readonly Stat[] }): ReactElement | null {
  const [openLabel, setOpenLabel] = useState<string>();
  const opened = stats.find(({ label }) => label === openLabel);
  if (!stats.length) return null;
  return (
    <div>
      <div className="stats">
        {stats.map(({ label, value, altered }) => (
          <button
            key={label}
            type="button"
            aria-expanded={label === openLabel}
            onClick={() => setOpenLabel(label === openLabel ? undefined : label)}
          >
            {label} <b className={altered ? "altered" : undefined}>{value}</b>
            {altered && <span className="sr-only"> (altered)</span>}
          </button>
        ))}
      </div>
      {opened && <Sum lines={opened.lines} last={[opened.value, opened.label]} />}
    </div>
  );
}
