import type { ReactElement } from "react";
import { isBlank } from "../../../forms/values.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick, Presets, plainOptions } from "./controls.js";

const AMOUNTS = plainOptions("1", "2", "1d3", "1d4");

const DIFFICULTIES = [
  { id: "", label: "No save" },
  { id: "20", label: "20", help: "A typical evil" },
  { id: "25", label: "25", help: "A great evil" },
  { id: "30", label: "30", help: "The worst" },
];

export function TaintForm({ form }: FormProps<"taint.gain" | "taint.touch">): ReactElement {
  const { track, dc } = form.values;
  return (
    <div className="fields">
      <Pick form={form} name="track" />
      <Presets
        form={form}
        name="amount"
        label="Points"
        options={AMOUNTS}
        onPick={(amount) => form.set({ amount, onSave: amount.includes("d") ? 1 : 0 })}
      />
      <Presets
        form={form}
        name="dc"
        label={`${track === "depravity" ? "Will" : "Fortitude"} DC`}
        options={DIFFICULTIES}
      />
      {!isBlank(dc) && <Input form={form} name="onSave" label="Most on a save" />}
      <Input form={form} name="source" />
      <Input form={form} name="object" />
      <Input form={form} name="carried" />
    </div>
  );
}
