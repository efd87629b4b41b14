import type { ReactElement } from "react";
import { type Modifier, totalOf } from "../../../../engine/modifiers.js";
import { capitalised, signed } from "../../../../engine/words.js";
import type { Outlook } from "../../../../games/true20/sanity/outlook.js";
import { percent } from "../../../ui/format.js";

function inWords(lines: readonly Modifier[]): string {
  return lines.map(({ source, value }) => `${source} ${signed(value)}`).join(", ");
}

/** Each character's d20 as a bar, from a pass to the worst that can befall them. */
export function Outlooks({ outlooks }: { readonly outlooks: readonly Outlook[] }): ReactElement {
  return (
    <table className="outlooks" aria-label="What may come of it">
      <tbody>
        {outlooks.map(({ name, difficulty, modifiers, results }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="against" title={inWords(modifiers)}>
              <b>{signed(totalOf(modifiers))}</b> vs {difficulty}
            </td>
            <td>
              <div className="results">
                {results.map(({ condition, chance }) => {
                  const label = `${capitalised(condition ?? "passes")} ${percent(chance)}`;
                  return (
                    <span
                      key={condition}
                      className={condition ?? "passes"}
                      style={{ flexGrow: chance }}
                      title={label}
                    >
                      {label}
                    </span>
                  );
                })}
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
