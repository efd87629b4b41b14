import { type ReactElement, useState } from "react";
import { inReadingOrder, inWords, type Outlook } from "../../../../forecast/result.js";
import { Button } from "../../../ui/Button.js";
import { Bar, Figure } from "./Chance.js";

/** Outcomes rarer than this, in every version, are left out. */
const NEGLIGIBLE = 0.0005;
/** Of a long list, such as symptoms, only the likeliest are shown unasked. */
const FEW = 5;

interface Version extends Outlook {
  /** How many times it was played, if it was simulated. */
  readonly runs?: number;
}

/** Each character's chances, in one version or in two. */
export function Outcomes({ versions }: { readonly versions: readonly Version[] }): ReactElement {
  const names = new Set(versions.flatMap(({ party }) => Object.keys(party)));
  return (
    <div className={`outcomes ${versions.length > 1 ? "paired" : ""}`}>
      {[...names].map((name) => (
        <Outcome key={name} name={name} versions={versions} />
      ))}
    </div>
  );
}

function Outcome({
  name,
  versions,
}: {
  readonly name: string;
  readonly versions: readonly Version[];
}): ReactElement {
  const [showsAll, showAll] = useState(false);
  const row = (label: string, chanceIn: (found: Version) => number | undefined): ReactElement => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {versions.map((found, index) => {
        const chance = {
          of: chanceIn(found) ?? 0,
          runs: found.runs,
        };
        return (
          <td key={index ? "other" : "this"}>
            <span>
              <Bar {...chance} />
              <Figure {...chance} />
            </span>
          </td>
        );
      })}
    </tr>
  );
  const fields = Object.keys(versions[0]?.party[name] ?? {}).map((field) => {
    const likely = versions
      .toReversed()
      .flatMap(({ party }) => Object.entries(party[name]?.[field] ?? {}))
      .filter(([, chance]) => chance >= NEGLIGIBLE);
    const values = inReadingOrder(Object.fromEntries(likely)).map(([value]) => value);
    const isSettled = values.every((value) =>
      versions.every(({ party }) => (party[name]?.[field]?.[value] ?? 0) > 1 - 1e-9),
    );
    const isLong = values.length > FEW + 1 && values.some((value) => Number.isNaN(Number(value)));
    return { field, values, isSettled, isLong };
  });
  const settled = fields
    .filter(({ field, values, isSettled }) => isSettled && !(field === "status" && values[0] === "active"))
    .map(
      ({ field, values }) => `${inWords(field)}: ${values.map(inWords).join(", ").toLowerCase() || "none"}.`,
    );
  return (
    <div>
      <table>
        <caption>{name}</caption>
        <tbody className="lost">{row("Lost", ({ lost }) => lost[name])}</tbody>
        {fields
          .filter(({ isSettled }) => !isSettled)
          .map(({ field, values, isLong }) => (
            <tbody key={field}>
              <tr>
                <th scope="rowgroup" className="eyebrow" colSpan={versions.length + 1}>
                  {inWords(field)}
                </th>
              </tr>
              {(isLong && !showsAll ? values.slice(0, FEW) : values).map((value) =>
                row(inWords(value), ({ party }) => party[name]?.[field]?.[value]),
              )}
            </tbody>
          ))}
      </table>
      {fields.some(({ isLong, isSettled }) => isLong && !isSettled) && (
        <Button small look="ghost" className="no-print" onClick={() => showAll(!showsAll)}>
          {showsAll ? "Only the likeliest" : "And the less likely…"}
        </Button>
      )}
      <p className="muted small">{settled.join(" ")}</p>
    </div>
  );
}
