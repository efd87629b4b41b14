import type { ReactElement } from "react";
import type { Change, PlannedChange } from "../../../../games/adnd2e/powers/changes/change.js";
import { failuresAt, tierAt } from "../../../../games/adnd2e/powers/steps.js";
import type { FormProps } from "../../screens.js";
import { ChangePicker } from "./ChangePicker.js";
import { type Subject, usePrefill, useSubjects } from "./subjects.js";

/** The change that is being rewritten, which is the present step's unless `which` counts to another, and the rest. */
function changesOf(
  { entry, stair }: Subject,
  which: unknown,
): { rewritten?: Change; others: readonly Change[] } {
  const all = entry.changes as readonly Change[];
  const index = which ? Number(which) - 1 : all.length - Number(Boolean(stair.changes[stair.step]));
  return { rewritten: all[index], others: all.toSpliced(index, 1) };
}

export function ChangeForm({ form }: FormProps<"powers.change">): ReactElement {
  const subjects = useSubjects(form, ({ wayBack }) => wayBack);
  const { which } = form.values;
  usePrefill(form, subjects, (subject) => form.set({ change: changesOf(subject, which).rewritten ?? {} }));
  const fallen = subjects.find(({ stair }) => stair.wayBack);
  if (!fallen) return <p className="muted">Choose someone who has failed a powers check.</p>;
  const { rewritten, others } = changesOf(fallen, which);
  return (
    <ChangePicker
      field={form.fields.find(({ name }) => name === "change")}
      tier={rewritten?.tier ?? tierAt(failuresAt(fallen.stair.step))}
      change={form.values.change as PlannedChange}
      taken={others.map(({ row }) => row)}
      onChange={(change) => form.set({ change })}
    />
  );
}
