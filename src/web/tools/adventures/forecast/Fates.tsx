import type { ReactElement } from "react";
import { type Fate, type Forecast, fateInWords, runsOf, runsOfLoss } from "../../../../forecast/result.js";
import { Figure } from "./Chance.js";
import { Outcomes } from "./Outcomes.js";

/** More than this are in the tables below. */
const MOST_FATES = 6;

interface FatesProps {
  readonly fates: readonly Fate[];
  readonly runs?: number;
  readonly titles: readonly string[];
}

/** Who is likely to end how badly, and which scene does it. */
export function Fates({ fates, runs, titles }: FatesProps): ReactElement | null {
  if (!fates.length) return null;
  return (
    <ul className="fates" aria-label="How it is likely to end">
      {fates.slice(0, MOST_FATES).map((fate) => (
        <li key={`${fate.name} ${fate.words}`}>
          <Figure of={fate.chance} runs={runs} />
          <span>
            {fateInWords(fate)}
            {fate.scene !== null && titles[fate.scene] && (
              <span className="muted">, above all from “{titles[fate.scene]}”</span>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Each way of the last fork, with what it means if that way is taken. */
export function Endings({ found }: { readonly found: Forecast }): ReactElement | null {
  const { endings, method } = found;
  if (!endings.length) return null;
  return (
    <div className="endings">
      <h3>Endings</h3>
      {endings.map((ending, index) => (
        <details key={index} className="more">
          <summary>
            <b>{ending.title}</b>: <Figure of={ending.chance} runs={runsOf(found)} />
            {ending.chance > 0 && (
              <>
                , and then <Figure of={ending.anyoneLost} runs={runsOfLoss(found, ending)} /> that anyone is
                lost
              </>
            )}
          </summary>
          {ending.chance > 0 ? (
            <div className="stack">
              <Fates fates={ending.fates} runs={ending.runs} titles={[]} />
              <Outcomes versions={[ending]} />
            </div>
          ) : (
            <p className="muted small">
              {method === "exact" ? "The story never comes this way." : "No run came this way."}
            </p>
          )}
        </details>
      ))}
    </div>
  );
}
