import { Flame, Ghost } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import { MOST_TIME } from "../../../../games/true20/rituals/formula.js";
import { Fields } from "../../../forms/FieldInput.js";
import { isRequired, type Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import type { FormProps } from "../../screens.js";
import { Odds } from "./Odds.js";
import { Slider } from "./Slider.js";

type RitualId = `ritual.${"seance" | "exorcism" | "summon-demon" | "zombie" | "perform"}`;

export function RitualForm({ form }: FormProps<RitualId>): ReactElement {
  const { view, openForm, openTool } = useTable();
  const { values } = form;
  const designs = view.pictures["true20.rituals"]?.designs ?? [];
  const design = designs.find(({ name }) => name === values.ritual);
  const reckoning = form.preview?.picture;
  const able = view.pictures["true20.rituals"]?.able ?? [];
  const [firstAble] = able;
  const offers = {
    ritualist: able.map((name) => ({ name })),
    assistants: able.filter((name) => name !== values.ritualist).map((name) => ({ name })),
    aids: design?.aids ?? [],
  };
  // The ticked card is often the victim's.
  const isUnable = !able.includes(String(values.ritualist));
  const lead = useEffectEvent((ritualist: string) => form.set({ ritualist }));
  useEffect(() => {
    if (isUnable && firstAble) lead(firstAble);
  }, [isUnable, firstAble]);
  const fields = form.fields
    .filter(({ name }) => name !== "timeMultiple")
    .flatMap((field) => offering(field, offers));
  const lacksEntity = fields.some(
    (field) => field.name === "entity" && "options" in field && !field.options.length,
  );
  const change = (next: Values): void =>
    form.set(next.ritual === values.ritual ? next : { ...next, aids: [] });
  if (lacksEntity) {
    return (
      <div className="row">
        <p className="grow">There is nothing to drive out yet. Its level and Will save are enough.</p>
        <Button icon={Ghost} onClick={() => openForm({ do: "entity.describe" })}>
          Describe it
        </Button>
      </div>
    );
  }
  return (
    <div className="ritual-form">
      <div className="stack">
        <Fields fields={fields} values={values} invalid={form.error?.path[0]} onChange={change} />
        {design?.components && (
          <p className="small">
            <span className="muted">Components:</span> {design.components}
          </p>
        )}
      </div>
      <div className="stack">
        <Slider
          label="Times as long"
          min={1}
          max={MOST_TIME}
          value={Number(values.timeMultiple)}
          onChange={(timeMultiple) => form.set({ timeMultiple })}
        />
        {reckoning ? (
          <Odds reckoning={reckoning} odds={form.preview?.odds} />
        ) : (
          <p className="muted small">The odds appear here once the ritual can begin.</p>
        )}
        <div>
          <Button small look="ghost" icon={Flame} onClick={() => openTool("ritual-designer", design?.name)}>
            {design ? "Change its design" : "Design a ritual"}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** Narrows a field to the names on offer, and drops it if that leaves nothing to choose and no need to. */
function offering(
  field: FieldDescription,
  offers: Readonly<Record<string, readonly { readonly name: string }[]>>,
): FieldDescription[] {
  if (!("options" in field)) return [field];
  const options = offers[field.name]?.map(({ name }) => ({ id: name, label: name })) ?? field.options;
  return options.length || isRequired(field) ? [{ ...field, options }] : [];
}
