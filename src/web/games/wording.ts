import { keysOf } from "../../engine/index.js";
import type { FieldDescription } from "../../engine/input/field.js";
import { DREADS, rungsOf, UNHARMED } from "../../games/d20/fear/ladders.js";
import type { Values } from "../forms/values.js";

/** A field of an adventure's step, in the words that its form at the table would use. */
export function worded(field: FieldDescription, step: Values): FieldDescription {
  if (step.do !== "dread.save" || !("options" in field)) return field;
  const rungs = rungsOf(keysOf(DREADS).find((kind) => kind === step.kind) ?? "shock");
  if (field.name === "onFail") return { ...field, options: rungs };
  return field.name === "onSave" ? { ...field, options: [UNHARMED, ...rungs.slice(0, -1)] } : field;
}
