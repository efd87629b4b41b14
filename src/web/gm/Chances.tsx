import type { ReactElement } from "react";
import { listed } from "../../engine/words.js";
import type { Preview } from "../../views/preview.js";
import { percent } from "../ui/format.js";
import { keyed } from "../ui/keyed.js";

/** What a form foresees: each one's chance of failing, and what would refuse the action or cut it short. */
export function Chances({ preview }: { readonly preview?: Preview }): ReactElement | null {
  if (!preview) return null;
  const { refusal, exceptions, checks, interruption } = preview;
  // The first check on the way need not be the action's own: a week at a spring may begin with a symptom's.
  const trials = new Set(
    checks.map(({ label, against }) => (against ? `${label} against ${against}` : label)),
  );
  return (
    <>
      {checks.length > 0 && (
        <p className="chances">
          <span className="muted">Chance to fail:</span>
          {keyed(checks, ({ name }) => name).map(([key, { name, label, needs, chanceToPass }]) => (
            <span key={key} title={`${label} ${needs}`}>
              {name} <b>{percent(1 - chanceToPass)}</b>
            </span>
          ))}
          <span className="muted">({listed([...trials], "or")})</span>
        </p>
      )}
      {interruption && <p className="harm">{interruption}</p>}
      <p className={refusal ? "problem" : "muted"}>{refusal ?? exceptions.join(" ")}</p>
    </>
  );
}
