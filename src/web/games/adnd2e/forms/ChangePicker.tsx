import { type ReactElement, useId } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import type { PlannedChange } from "../../../../games/adnd2e/powers/changes/change.js";
import { PRINTED, type Row, rowsOf } from "../../../../games/adnd2e/powers/changes/table.js";
import type { Tier } from "../../../../games/adnd2e/powers/steps.js";
import { Fields } from "../../../forms/FieldInput.js";
import "./forms.css";

interface ChangePickerProps {
  /** The description of a change, as a group of fields. */
  readonly field?: FieldDescription;
  /** The table to offer. With none, the change must be the GM's own. */
  readonly tier?: Tier;
  readonly change: PlannedChange;
  /** Rows that cannot be had a second time. */
  readonly taken: readonly (Row | undefined)[];
  onChange(change: PlannedChange): void;
}

/** A tier's six changes, and room to write a seventh. */
export function ChangePicker({ field, tier, change, taken, onChange }: ChangePickerProps): ReactElement {
  const group = useId();
  const wanted = !change.row
    ? ["title", "gift", "curse", "scores"]
    : change.row === "minor-6"
      ? ["raises", "lowers"]
      : [];
  const fields = (field?.kind === "group" ? field.fields : [])
    .filter(({ name }) => wanted.includes(name))
    .map((each) => ({ ...each, rare: each.name === "scores" }));
  return (
    <>
      {tier && (
        <div className="change-table" role="radiogroup" aria-label="Change">
          {rowsOf(tier).map((row) => (
            <label key={row} className="chip" title={`${PRINTED[row].gift} ${PRINTED[row].curse}`}>
              <input
                type="radio"
                name={group}
                checked={change.row === row}
                disabled={taken.includes(row)}
                onChange={() => onChange({ row, tier })}
              />
              {PRINTED[row].title}
            </label>
          ))}
          <label className="chip">
            <input type="radio" name={group} checked={!change.row} onChange={() => onChange({ tier })} />
            Write my own
          </label>
        </div>
      )}
      {change.row && (
        <dl className="gift-and-curse">
          <dt>Gift</dt>
          <dd>{PRINTED[change.row].gift}</dd>
          <dt>Curse</dt>
          <dd>{PRINTED[change.row].curse}</dd>
        </dl>
      )}
      {fields.length > 0 && (
        <div className="own-change">
          <Fields fields={fields} values={{ ...change }} onChange={onChange} />
        </div>
      )}
    </>
  );
}
