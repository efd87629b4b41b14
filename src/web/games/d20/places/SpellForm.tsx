import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import { FormFields } from "../../../forms/FormFields.js";
import { isBlank } from "../../../forms/values.js";
import type { InputsOf } from "../../../rules/steps.js";
import { Segmented } from "../../../ui/Segmented.js";
import type { FormProps } from "../../screens.js";

const WOUNDS = ["light", "moderate", "serious", "critical"];

export const NO_CURE: InputsOf<"spell.cast"> = { healing: "", spell: "a spell" };

/** The inputs for a cleric's cure spell of this level. */
export function cure(level: number): InputsOf<"spell.cast"> {
  return { level, healing: `${level}d8`, spell: `cure ${WOUNDS[level - 1]} wounds` };
}

const SPELLS = [
  { id: "other", label: "Any spell", inputs: NO_CURE },
  ...WOUNDS.map((wounds, index) => ({
    id: wounds,
    label: index ? capitalised(wounds) : `Cure ${wounds}`,
    help: `Cure ${wounds} wounds`,
    inputs: cure(index + 1),
  })),
];

export function SpellForm({ form }: FormProps<"spell.cast">): ReactElement {
  const { values, fields } = form;
  const chosen = SPELLS.find(
    ({ inputs }) => inputs.healing === values.healing && inputs.spell === values.spell,
  );
  const isCure = chosen !== undefined && !isBlank(values.healing);
  const tucked = fields.filter(({ rare }) => rare).map(({ name }) => name);
  const shown: (keyof typeof values)[] = isCure
    ? ["who", "casterLevel", "subjects"]
    : ["who", "level", "casterLevel", "descriptors", "subjects", "healing"];
  return (
    <>
      <Segmented
        label="Spell"
        options={SPELLS}
        value={chosen?.id ?? "other"}
        onChange={(wanted) =>
          form.set({ ...SPELLS.find(({ id }) => id === wanted)?.inputs, descriptors: [] })
        }
      />
      <FormFields form={form} names={[...shown, ...tucked]} />
    </>
  );
}
