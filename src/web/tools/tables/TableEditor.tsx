import { Plus, X } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useId, useRef } from "react";
import { flushSync } from "react-dom";
import { BadInput, loosely, type RandomTable, type TableRow } from "../../../engine/index.js";
import { circleFrom, faultsOf } from "../../../games/common/tables/inserts.js";
import { rangeText } from "../../../games/common/tables/ranges.js";
import { tableNamed } from "../../../games/common/tables/shelf.js";
import { Button } from "../../ui/Button.js";
import { percent } from "../../ui/format.js";
import { Segmented } from "../../ui/Segmented.js";
import { chancesOf, type DraftRow, newRow, rowsOf, type TableDraft, tableOf, writtenBy } from "./draft.js";
import "../../forms/forms.css";
import "./tables.css";

const WAYS = [
  { id: "ranges", label: "Ranges" },
  { id: "weights", label: "Weights" },
] as const;

interface TableEditorProps {
  readonly draft: TableDraft;
  /** The tables that its rows may roll on. */
  readonly others: readonly RandomTable[];
  onChange(draft: TableDraft): void;
}

interface Review {
  readonly formula?: string;
  /** These two are by the row's key. */
  readonly ranges?: ReadonlyMap<number, TableRow>;
  readonly chances?: ReadonlyMap<number, number>;
  readonly faults: readonly string[];
}

/** What the draft comes to so far. A draft that cannot be read has only its one fault. */
function review(draft: TableDraft, others: readonly RandomTable[]): Review {
  try {
    const table = tableOf(draft);
    const all = [table, ...others.filter(({ name }) => loosely(name) !== loosely(table.name))];
    const circle = circleFrom(table, (name) => tableNamed(all, name))?.join(" → ");
    const faults = table.rows.length ? faultsOf(table, (name) => Boolean(tableNamed(all, name))) : [];
    if (circle) faults.unshift(`These tables would roll on each other for ever: ${circle}.`);
    return { formula: table.formula, ranges: rowsOf(draft), chances: chancesOf(draft), faults };
  } catch (error) {
    if (error instanceof BadInput) return { faults: [error.message] };
    throw error;
  }
}

export function TableEditor({ draft, others, onChange }: TableEditorProps): ReactElement {
  const id = useId();
  const body = useRef<HTMLTableSectionElement>(null);
  const { formula, ranges, chances, faults } = review(draft, others);
  const byRanges = draft.by === "ranges";
  const edit = (row: DraftRow, changes: Partial<DraftRow>): void =>
    onChange({ ...draft, rows: draft.rows.map((each) => (each === row ? { ...row, ...changes } : each)) });
  const goTo = (index: number): void => {
    if (index === draft.rows.length)
      flushSync(() => onChange({ ...draft, rows: [...draft.rows, newRow(draft)] }));
    body.current?.querySelectorAll("textarea")[index]?.focus();
  };
  const onEnter = (event: KeyboardEvent, index: number): void => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    goTo(index + 1);
  };
  return (
    <div className="stack">
      <div className="fields table-head">
        <div className="field text">
          <label htmlFor={`${id}name`}>Table's name</label>
          <input
            id={`${id}name`}
            value={draft.name}
            onChange={({ target }) => onChange({ ...draft, name: target.value })}
          />
        </div>
        <div className="field dice">
          <label htmlFor={`${id}dice`}>Dice</label>
          <input
            id={`${id}dice`}
            value={draft.formula}
            placeholder={ranges?.size ? formula : undefined}
            disabled={!byRanges}
            onChange={({ target }) => onChange({ ...draft, formula: target.value })}
          />
        </div>
        <Segmented
          label="Rows have"
          options={WAYS}
          value={draft.by}
          onChange={(by) => onChange(ranges ? writtenBy(by, draft) : { ...draft, by, formula: "" })}
        />
      </div>
      <ul className="plain warnings" aria-live="polite">
        {faults.map((fault) => (
          <li key={fault}>{fault}</li>
        ))}
      </ul>
      <table className="table-rows">
        <thead className="eyebrow">
          <tr>
            <th className="share">{byRanges ? "Roll" : "Weight"}</th>
            <th>Result</th>
            <th className="chance">Chance</th>
            <td className="tail" />
          </tr>
        </thead>
        <tbody ref={body}>
          {draft.rows.map((row, index) => {
            const [range, chance] = [ranges?.get(row.key), chances?.get(row.key)];
            return (
              <tr key={row.key}>
                <td>
                  <input
                    aria-label={`${byRanges ? "Roll" : "Weight"} for row ${index + 1}`}
                    value={row.share}
                    placeholder={range && (byRanges ? rangeText(range) : "1")}
                    onChange={({ target }) => edit(row, { share: target.value })}
                  />
                </td>
                <td>
                  <textarea
                    rows={1}
                    aria-label={`Result of row ${index + 1}`}
                    value={row.text}
                    onChange={({ target }) => edit(row, { text: target.value })}
                    onKeyDown={(event) => onEnter(event, index)}
                  />
                </td>
                <td className="chance muted">{chance !== undefined && percent(chance)}</td>
                <td>
                  <Button
                    small
                    look="ghost"
                    icon={X}
                    label={`Remove row ${index + 1}`}
                    onClick={() => onChange({ ...draft, rows: draft.rows.filter((each) => each !== row) })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="row">
        <Button small icon={Plus} title="Add a row" shortcut="Enter" onClick={() => goTo(draft.rows.length)}>
          Add a row
        </Button>
        <p className="muted small grow">
          Dice in a result, such as 1d4+1, are rolled with it. [[Another table]] rolls on that table.
        </p>
      </div>
    </div>
  );
}
