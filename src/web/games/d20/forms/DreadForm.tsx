import type { ReactElement } from "react";
import {
  DREADS,
  type Dread,
  type DreadKind,
  rungsOf,
  SEVERITIES,
  UNHARMED,
} from "../../../../games/d20/fear/ladders.js";
import { FormFields } from "../../../forms/FormFields.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick } from "./controls.js";

function rungOf(severity: unknown): number {
  return SEVERITIES.findIndex(({ id }) => id === severity);
}

export function DreadForm({ form }: FormProps<"dread.save">): ReactElement {
  const { values } = form;
  const { kind: chosen = "shock" } = values;
  const { save, lasts }: Dread = DREADS[chosen];
  const rungs = rungsOf(chosen);
  // Keeps a failure on the ladder, and a success below it.
  const climb = (kind: DreadKind, severity: unknown): void => {
    const onFail = Math.min(rungOf(severity), DREADS[kind].ladder.length - 1);
    const onSave = Math.min(rungOf(values.onSave), onFail - 1);
    form.set({ kind, onFail: SEVERITIES[onFail]?.id, onSave: (SEVERITIES[onSave] ?? UNHARMED).id });
  };
  const choose = (kind: DreadKind): void => {
    climb(kind, values.onFail);
    form.set({ for: undefined });
  };
  const difficulty = form.preview?.picture;
  return (
    <>
      <div className="fields">
        <Pick form={form} name="kind" onPick={choose} />
        <p className="dread-dc" title={difficulty?.sum.join(", ")}>
          <span className="muted small">{(values.save ?? save) === "fort" ? "Fortitude" : "Will"}</span>{" "}
          <b>DC {difficulty?.dc ?? "…"}</b>
        </p>
      </div>
      <div className="fields">
        <Pick form={form} name="onFail" label="Failing" options={rungs} onPick={(id) => climb(chosen, id)} />
        <Pick
          form={form}
          name="onSave"
          label="Passing"
          options={[UNHARMED, ...rungs.slice(0, rungOf(values.onFail))]}
        />
      </div>
      <div className="fields">
        <Pick form={form} name="horror" />
        <Pick form={form} name="danger" />
        <Input form={form} name="for" label={`Lasts ${lasts ?? "until rested"}, or`} />
      </div>
      <FormFields form={form} names={["adjustment", "dc", "save"]} />
    </>
  );
}
