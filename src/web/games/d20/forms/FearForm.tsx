import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { Values } from "../../../forms/values.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick } from "./controls.js";

/** Those that last by caster level are given at the least that can cast them. */
const USUAL: Readonly<Record<string, Values>> = {
  "cause fear": { level: "frightened", for: "1d4 rounds", shakenOnSave: true },
  doom: { level: "shaken", for: "1 minute", shakenOnSave: false },
  scare: { level: "frightened", for: "3 rounds", shakenOnSave: true },
  fear: { level: "panicked", for: "7 rounds", shakenOnSave: true },
  "frightful presence": { level: "shaken", for: "4d6 rounds", shakenOnSave: false },
};

const SOURCES = Object.keys(USUAL).map((id) => ({ id, label: capitalised(id) }));

export function FearForm({ form }: FormProps<"fear.inflict">): ReactElement {
  const worsened = form.preview?.picture ?? [];
  return (
    <>
      <Pick
        form={form}
        name="source"
        label="Fill in for"
        options={SOURCES}
        onPick={(source) => form.set({ source, ...USUAL[source] })}
      />
      <div className="fields">
        <Input form={form} name="source" />
        <Input form={form} name="dc" label="Will DC, if any" />
        <Input form={form} name="for" />
      </div>
      <div className="fields">
        <Pick form={form} name="level" />
        <Input form={form} name="shakenOnSave" />
      </div>
      {/^(cause fear|scare)$/.test(String(form.values.source)) && (
        <p className="muted small">Leave out anyone of 6 or more Hit Dice: it cannot touch them.</p>
      )}
      {worsened.map(({ name, condition }) => (
        <p key={name} className="harm small">
          {name} is afraid already, and would be {condition}.
        </p>
      ))}
    </>
  );
}
