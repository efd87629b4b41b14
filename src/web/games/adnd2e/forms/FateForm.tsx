import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { PlannedChange } from "../../../../games/adnd2e/powers/changes/change.js";
import { PRINTED } from "../../../../games/adnd2e/powers/changes/table.js";
import { failuresAt, TIERS, type Tier, tierAt } from "../../../../games/adnd2e/powers/steps.js";
import { FormFields } from "../../../forms/FormFields.js";
import { Button } from "../../../ui/Button.js";
import { moved } from "../../../ui/moved.js";
import { Segmented } from "../../../ui/Segmented.js";
import { bringIntoView } from "../../../ui/scroll.js";
import type { FormProps } from "../../screens.js";
import { ChangePicker } from "./ChangePicker.js";
import { usePrefill, useSubjects } from "./subjects.js";
import "./forms.css";

const WHEN = [...TIERS, "any" as const].map((id) => ({ id, label: capitalised(id) }));

function titleOf({ row, title }: PlannedChange): string {
  return row ? PRINTED[row].title : title || "Not yet named";
}

/** The GM's own words survive a move to another tier. A row of the tables cannot. */
function movedTo(change: PlannedChange, tier: Tier | "any"): PlannedChange {
  return { ...(change.row ? {} : change), tier: tier === "any" ? undefined : tier };
}

/** The creature at the end of the road, and the ordered track of changes toward it. */
export function FateForm({ form }: FormProps<"powers.fate">): ReactElement {
  const subjects = useSubjects(form, ({ wayBack }) => wayBack);
  const [open, setOpen] = useState<number>();
  usePrefill(form, subjects, ({ entry }) => {
    form.set({ creature: entry.becoming ?? undefined, changes: entry.terrorTrack });
    setOpen(undefined);
  });
  const [subject] = subjects;
  if (!subject) return <p className="muted">Choose whose fate this is.</p>;
  const track = (form.values.changes ?? []) as readonly PlannedChange[];
  const list = form.fields.find(({ name }) => name === "changes");
  const lay = (changes: readonly PlannedChange[], opened?: number): void => {
    form.set({ changes });
    setOpen(opened);
  };
  const nextTier = track.at(-1)?.tier ?? tierAt(failuresAt(subject.stair.step) + 1);
  const undergone = Object.values(subject.stair.changes);
  return (
    <>
      <FormFields form={form} names={["creature"]} />
      <ol className="plain terror-track" aria-label="Track of changes">
        {[...track.entries()].map(([place, change]) => {
          const title = titleOf(change);
          const put = (edited: PlannedChange): void => lay(track.with(place, edited), place);
          return (
            <li key={place}>
              <div className="row">
                <button
                  type="button"
                  className="grow"
                  aria-expanded={place === open}
                  onClick={() => setOpen(place === open ? undefined : place)}
                >
                  {title} <span className="muted small">{change.tier ?? "any tier"}</span>
                </button>
                {undergone.includes(title) && <span className="tag harm">Undergone</span>}
                <Button
                  small
                  look="ghost"
                  icon={ArrowUp}
                  label={`Bring ${title} sooner`}
                  disabled={place === 0}
                  onClick={() => lay(moved(track, place, place - 1))}
                />
                <Button
                  small
                  look="ghost"
                  icon={X}
                  label={`Remove ${title}`}
                  onClick={() => lay(track.toSpliced(place, 1))}
                />
              </div>
              {place === open && (
                <div className="stack" ref={bringIntoView}>
                  <Segmented
                    label="Tier"
                    options={WHEN}
                    value={change.tier ?? "any"}
                    onChange={(tier) => put(movedTo(change, tier))}
                  />
                  <ChangePicker
                    field={list?.kind === "list" ? list.item : undefined}
                    tier={change.tier}
                    change={change}
                    taken={track.toSpliced(place, 1).map(({ row }) => row)}
                    onChange={put}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="row">
        <Button small icon={Plus} onClick={() => lay([...track, { tier: nextTier }], track.length)}>
          Add a change
        </Button>
        <p className="muted small grow">{list?.help}</p>
      </div>
    </>
  );
}
