import type { ReactElement } from "react";
import { listed } from "../../../../engine/words.js";
import {
  HAZARDS,
  inWords,
  kindsOf,
  type PhobiaObject,
  SURROUNDINGS,
} from "../../../../games/d20/fear/objects.js";
import { FormFields } from "../../../forms/FormFields.js";
import { useTable } from "../../../gm/table.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick } from "./controls.js";

export function CreatureForm({ form }: FormProps<"phobia.creature">): ReactElement {
  const chosen = [form.values.kinds ?? []].flat();
  const objects = kindsOf(String(form.values.creature ?? ""), chosen);
  return (
    <>
      <div className="fields">
        <Input form={form} name="creature" label="Creature, such as spiders or a ghoul" />
        <Input form={form} name="cr" />
      </div>
      <WhoFears objects={objects} />
      <FormFields form={form} names={["kinds"]} />
    </>
  );
}

export function SurroundingsForm({ form }: FormProps<"phobia.surroundings">): ReactElement {
  const { surroundings } = form.values;
  return (
    <>
      <div className="spread">
        <Pick form={form} name="surroundings" />
      </div>
      <WhoFears objects={surroundings ? [SURROUNDINGS[surroundings].object] : []} />
    </>
  );
}

export function HazardForm({ form }: FormProps<"phobia.hazard">): ReactElement {
  const hazard = form.values.hazard && HAZARDS[form.values.hazard];
  return (
    <>
      <div className="spread">
        <Pick
          form={form}
          name="hazard"
          onPick={(hazard) => form.set({ hazard, measure: undefined, dcModifier: 0 })}
        />
      </div>
      <div className="fields">
        <Input form={form} name="measure" label={hazard?.measure} />
        <Input form={form} name="dcModifier" />
        <Input form={form} name="from" />
      </div>
      <WhoFears objects={hazard?.objects ?? []} />
    </>
  );
}

/** Until it is known what the party meets, every phobia that it has. */
function WhoFears({ objects }: { readonly objects: readonly PhobiaObject[] }): ReactElement {
  const all = useTable().view.pictures["d20.phobias"] ?? [];
  const afraid = all.filter(({ object }) => !objects.length || objects.includes(object));
  const fears = afraid.map(
    ({ name, severity, object }) => `${name} has a ${severity} phobia of ${inWords(object)}.`,
  );
  const nobody = objects.length
    ? `Nobody fears ${listed(objects.map(inWords), "or")}.`
    : "Nobody has a phobia.";
  return (
    <p className={`small ${objects.length && afraid.length ? "harm" : "muted"}`} role="status">
      {fears.join(" ") || nobody}
    </p>
  );
}
