import type { ReactElement } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import { useTable } from "../../../gm/table.js";
import type { FormProps } from "../../screens.js";
import { optionsOf, Tiles } from "./Tiles.js";

const ROLLED = { id: "", label: "Roll the d20" };

export function DisorderForm({ form }: FormProps<"disorder.take" | "disorder.give">): ReactElement {
  const disorders = optionsOf(form, "disorder");
  const chosen = disorders.find(({ id }) => id === form.values.disorder);
  const naming = useTable().view.actions.find(({ id }) => id === "disorder.name");
  const hasSubject = !chosen || (naming && optionsOf(naming, "disorder").some(({ id }) => id === chosen.id));
  return (
    <>
      <Tiles
        legend="Disorder"
        options={[ROLLED, ...disorders.map(({ id, label }) => ({ id, label }))]}
        value={chosen?.id ?? ROLLED.id}
        onChange={(disorder) => form.set({ disorder })}
      />
      {chosen && <p className="note">{chosen.help}</p>}
      <FormFields form={form} names={hasSubject ? ["subject", "onset"] : ["onset"]} />
    </>
  );
}
