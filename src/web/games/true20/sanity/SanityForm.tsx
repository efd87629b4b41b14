import { type ReactElement, useEffect, useEffectEvent } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import { keysOf } from "../../../../engine/records.js";
import { CREATURE_TYPES, SHOCKS } from "../../../../games/true20/sanity/charts.js";
import { FormFields } from "../../../forms/FormFields.js";
import type { Values } from "../../../forms/values.js";
import type { InputsOf } from "../../../rules/steps.js";
import { Segmented } from "../../../ui/Segmented.js";
import type { FormProps } from "../../screens.js";
import { Outlooks } from "./Outlooks.js";
import { Situation } from "./Situation.js";
import { type Tile, Tiles } from "./Tiles.js";

const KINDS = [
  { id: "fear", label: "Fear", help: "Frightening, but natural" },
  { id: "terror", label: "Terror", help: "Supernatural, or traumatic" },
];

function shocksOf(wanted: unknown): Tile[] {
  return Object.entries(SHOCKS)
    .filter(([, { kind }]) => kind === wanted)
    .map(([id, { label, difficulty }]) => ({ id, label, tag: String(difficulty) }));
}

/** A save has one source for its Difficulty, so choosing one clears the others. */
const NO_SOURCE = { level: undefined, difficulty: undefined, shock: undefined, from: undefined };

/** The form as the save needs it, after the GM has changed these values. */
function settled(changes: InputsOf<"sanity.save">): Values {
  const { shock, from, creature } = changes;
  const source = keysOf(NO_SOURCE).some((name) => changes[name] !== undefined) && NO_SOURCE;
  const byType = creature && CREATURE_TYPES[creature];
  return {
    ...source,
    ...changes,
    ...(shock ? { kind: SHOCKS[shock].kind, creature: undefined } : {}),
    ...(from ? { kind: undefined, creature: undefined } : {}),
    ...(byType && { shock: undefined }),
    ...(byType && byType !== "either" && { kind: byType }),
  };
}

export function SanityForm({ form }: FormProps<"sanity.save">): ReactElement {
  const { values } = form;
  const before: Values = values;
  const set = (next: Values): void =>
    form.set(
      settled(Object.fromEntries(Object.entries(next).filter(([name, value]) => value !== before[name]))),
    );
  // A scenario adds only what it lists. At the table, what the app can see counts unless the GM says not.
  const start = useEffectEvent(() =>
    form.set({
      seen: true,
      ...(values.from ? settled({ from: values.from }) : { kind: values.kind ?? "terror" }),
    }),
  );
  useEffect(() => start(), []);
  const plain = { ...form, set, fields: form.fields.map(briefly) };
  const outlooks = form.preview?.picture;
  return (
    <div className="sanity-form">
      <div className="threat">
        <Segmented
          label="Fear or Terror"
          options={KINDS}
          value={values.kind}
          onChange={(kind) => set({ kind, shock: undefined })}
        />
        <FormFields form={plain} names={["level", "difficulty", "creature", "cause"]} />
      </div>
      <Tiles
        legend="A common shock"
        options={shocksOf(values.kind ?? "terror")}
        value={values.shock}
        onChange={(shock) => set({ shock })}
      />
      <Situation form={form} outlooks={outlooks ?? []} />
      {outlooks ? (
        <Outlooks outlooks={outlooks} />
      ) : (
        <p className="muted small">
          Pick a shock, or type a level or a Difficulty, to see what it may do to each.
        </p>
      )}
      <FormFields form={plain} names={["from", "phobia", "modifier", "ifFailed"]} />
    </div>
  );
}

const LABELS: Readonly<Record<string, string>> = {
  level: "Level",
  difficulty: "Or Difficulty",
  creature: "Creature",
  cause: "What they face",
};

function briefly<Field extends FieldDescription>(field: Field): Field {
  const label = LABELS[field.name];
  return label ? { ...field, label, help: undefined, rare: false } : field;
}
