import { Fragment, type ReactElement } from "react";
import type { Modifier } from "../../engine/modifiers.js";
import { signed } from "../../engine/words.js";
import { keyed } from "./keyed.js";

type Row = readonly [value: string, source: string];

interface SumProps {
  readonly first?: Row;
  readonly lines: readonly Modifier[];
  readonly last?: Row;
}

/** How a number adds up, line by line. */
export function Sum({ first, lines, last }: SumProps): ReactElement {
  const rows = [first, ...lines.map(({ value, source }): Row => [signed(value), source]), last];
  return (
    <dl className="sum">
      {keyed(
        rows.filter((row) => row !== undefined),
        String,
      ).map(([key, [value, source]]) => (
        <Fragment key={key}>
          <dt>{value}</dt>
          <dd>{source}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
