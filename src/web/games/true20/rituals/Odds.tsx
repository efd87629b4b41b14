import type { ReactElement } from "react";
import { spelledOut } from "../../../../engine/duration.js";
import type { Modifier } from "../../../../engine/modifiers.js";
import { signed } from "../../../../engine/words.js";
import type { Reckoning } from "../../../../games/true20/rituals/odds.js";
import { percent } from "../../../ui/format.js";
import { keyed } from "../../../ui/keyed.js";
import "./rituals.css";

/** How a ritual's Difficulty and check add up, and what each line does to the chance. */
export function Odds({ reckoning }: { readonly reckoning: Reckoning }): ReactElement {
  const { difficulty, difficultyLines, lines, seconds, success, disaster, fatigue } = reckoning;
  return (
    <section className="ritual-odds" aria-label="The reckoning">
      <p className="ritual-verdict">
        <b>{percent(success)}</b> to succeed
        <span className="muted small">{percent(disaster)} to fail by 5 or more</span>
      </p>
      <p className="small">
        Takes {spelledOut(seconds)}.{" "}
        {fatigue
          ? `Fatigue save: Will ${[...new Set([fatigue.least, fatigue.most])].join(" to ")}.`
          : "No fatigue."}
      </p>
      <DifficultyTable difficulty={difficulty} lines={difficultyLines} />
      <table>
        <caption className="eyebrow">The check, and the chance so far</caption>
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
