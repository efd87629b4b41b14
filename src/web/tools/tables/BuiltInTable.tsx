import { RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { rangeText } from "../../../games/common/tables/ranges.js";
import type { TablesView } from "../../../views/tables.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";

interface BuiltInTableProps {
  readonly table: TablesView["builtIn"][number];
  readonly rolling: ReactElement;
}

/** One of the game's own tables. Each row is saved as it is left. */
export function BuiltInTable({ table, rolling }: BuiltInTableProps): ReactElement {
  const { act } = useTable();
  const [problem, setProblem] = useState<Error>();
  const reword = (index: number, text?: string): void => {
    if (text === table.rows[index]?.text) return;
    act({ do: "table.reword", table: table.name, row: index + 1, text }, false).then(
      () => setProblem(undefined),
      setProblem,
    );
  };
  return (
    <div className="table-page">
      <div className="table-scroll stack">
        <h3>{table.name}</h3>
        <p className="muted small">
          Type over a row to reword it. Cards, phones and the journal use your words, and the rule stays as it
          is.
        </p>
        <table className="table-rows">
          <thead className="eyebrow">
            <tr>
              <th className="share">{table.formula}</th>
              <th>Result</th>
              <td className="tail" />
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => {
              const [range, original] = [rangeText(row), table.originals[index]];
              return (
                <tr key={range}>
                  <th scope="row">{range}</th>
                  <td>
                    <textarea
                      key={row.text}
                      rows={1}
                      aria-label={`Wording for ${range}`}
                      defaultValue={row.text}
                      onBlur={({ target }) => reword(index, target.value.trim())}
                      onKeyDown={(event) => {
                        if (event.key !== "Enter" && event.key !== "Escape") return;
                        event.preventDefault();
                        event.currentTarget.blur();
                      }}
                    />
                    {row.text !== original && <p className="muted small">Was: {original}</p>}
                  </td>
                  <td>
                    {row.text !== original && (
                      <Button
                        small
                        look="ghost"
                        icon={RotateCcw}
                        label={`Restore the wording for ${range}`}
                        onClick={() => reword(index)}
                      />
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <Problem error={problem} />
      <div className="table-foot">{rolling}</div>
    </div>
  );
}
