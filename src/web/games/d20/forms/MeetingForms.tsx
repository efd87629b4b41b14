import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/index.js";
import { listed } from "../../../../engine/words.js";
import {
  CREATURE_KINDS,
  HAZARDS,
  inWords,
  kindsOf,
  type PhobiaObject,
  SITUATIONS,
  SURROUNDINGS,
} from "../../../../games/d20/fear/objects.js";
import { useTable } from "../../../gm/table.js";
import { Chips } from "../../../ui/Chips.js";
import type { FormProps } from "../../screens.js";
import { Input, Pick } from "./controls.js";

export function CreatureForm({ form }: FormProps<"phobia.creature">): ReactElement {
  const chosen: readonly PhobiaObject[] = [form.values.kinds ?? []].flat();
  const isGuess = form.values.guess !== false;
  const objects = isGuess ? kindsOf(String(form.values.creature ?? ""), chosen) : chosen;
  const isGuessed = objects.some((object) => !chosen.includes(object));
  const isUnsure = isGuess && Boolean(form.values.creature) && !objects.length;
  // A creature has one type, so ticking another puts the guess right and does not add to it.
  const choose = (kinds: string[]): void => {
    const isCorrected =
      isGuessed && kinds.some((kind) => !objects.includes(kind as PhobiaObject) && !(kind in SITUATIONS));
    form.set({ kinds: isCorrected ? kinds.filter((kind) => kind !== objects[0]) : kinds, guess: false });
  };
  return (
    <>
      <div className="fields">
        <Input form={form} name="creature" label="Creature, such as spiders or a ghoul" />
        <Input form={form} name="cr" />
      </div>
      <fieldset className="field whole">
        <legend>
          Its type and subtype
          {isGuessed && ": a guess from its name, for you to change"}
          {isUnsure && ": its name does not say, so choose"}
        </legend>
        <Chips
          options={CREATURE_KINDS.map((id) => ({ id, label: capitalised(inWords(id)) }))}
          chosen={objects}
          onChange={choose}
        />
      </fieldset>
      <WhoFears objects={objects} />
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
