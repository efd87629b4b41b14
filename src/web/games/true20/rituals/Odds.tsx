import type { ReactElement } from "react";
import { spelledOut } from "../../../../engine/duration.js";
import type { Modifier } from "../../../../engine/modifiers.js";
import { signed } from "../../../../engine/words.js";
import type { Reckoning } from "../../../../games/true20/rituals/reckoning.js";
import type { Odds as CountedOdds } from "../../../../views/odds.js";
import { percent } from "../../../ui/format.js";
import { keyed } from "../../../ui/keyed.js";
import "./rituals.css";

/** What may come of a ritual, as counted by playing it. */
function Verdict({ odds: { chances, exact } }: { readonly odds: CountedOdds }): ReactElement {
  const { success = 0, disaster = 0, resisted } = chances;
  return (
    <p className="ritual-verdict">
      {!exact && "About "}
      <b>{percent(success)}</b> to succeed
      <span className="muted small">
        {resisted !== undefined && `${percent(resisted)} that it resists, `}
        {percent(disaster)} to fail by 5 or more
      </span>
    </p>
  );
}

interface OddsProps {
  readonly reckoning: Reckoning;
  /** Left out for a design that nobody is performing, where there is only the check to go by. */
  readonly odds?: CountedOdds;
}

/** How a ritual's Difficulty and check add up, and what each line does to the chance. */
export function Odds({ reckoning, odds }: OddsProps): ReactElement {
  const { difficulty, difficultyLines, lines, seconds, passes, failsBadly, fatigue } = reckoning;
  return (
    <section className="ritual-odds" aria-label="The reckoning">
      {odds ? (
        <Verdict odds={odds} />
      ) : (
        <p className="ritual-verdict">
          <b>{percent(passes)}</b> to pass the check
          <span className="muted small">{percent(failsBadly)} to fail by 5 or more</span>
        </p>
      )}
      <p className="small">
        Takes {spelledOut(seconds)}.{" "}
        {fatigue
          ? `Fatigue save: Will ${[...new Set([fatigue.least, fatigue.most])].join(" to ")}.`
          : "No fatigue."}
      </p>
      <DifficultyTable difficulty={difficulty} lines={difficultyLines} />
      <table>
        <caption className="eyebrow">The check, and its chance if nothing disturbs the circle</caption>
        <tbody>
          {keyed(lines, ({ source }) => source).map(([key, { source, value, chance }]) => (
            <tr key={key}>
              <td>{signed(value)}</td>
              <th scope="row">{source}</th>
              <td>{percent(chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface DifficultyProps {
  readonly difficulty: number;
  readonly lines: readonly Modifier[];
}

export function DifficultyTable({ difficulty, lines }: DifficultyProps): ReactElement {
  return (
    <table>
      <caption className="eyebrow">Difficulty {difficulty}</caption>
      <tbody>
        {keyed(lines, ({ source }) => source).map(([key, { source, value }]) => (
          <tr key={key}>
            <td>{signed(value)}</td>
            <th scope="row">{source}</th>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
