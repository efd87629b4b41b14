import type { ReactElement } from "react";
import type { Change, PlannedChange } from "../../../../games/adnd2e/powers/changes/change.js";
import { failuresAt, tierAt } from "../../../../games/adnd2e/powers/steps.js";
import type { FormProps } from "../../screens.js";
import { ChangePicker } from "./ChangePicker.js";
import { type Subject, usePrefill, useSubjects } from "./subjects.js";

/** A character's changes, with the one that their present step brought set apart. */
function changesOf({ entry, stair }: Subject): { newest?: Change; earlier: readonly Change[] } {
  const all = entry.changes as readonly Change[];
  return stair.changes[stair.step] ? { newest: all.at(-1), earlier: all.slice(0, -1) } : { earlier: all };
}

export function ChangeForm({ form }: FormProps<"powers.change">): ReactElement {
  const subjects = useSubjects(form, ({ wayBack }) => wayBack);
  usePrefill(form, subjects, (subject) => form.set({ change: changesOf(subject).newest ?? {} }));
  const fallen = subjects.find(({ stair }) => stair.wayBack);
  if (!fallen) return <p className="muted">Choose someone who has failed a powers check.</p>;
  return (
    <ChangePicker
      field={form.fields.find(({ name }) => name === "change")}
      tier={tierAt(failuresAt(fallen.stair.step))}
      change={form.values.change as PlannedChange}
      taken={changesOf(fallen).earlier.map(({ row }) => row)}
      onChange={(change) => form.set({ change })}
    />
  );
}
