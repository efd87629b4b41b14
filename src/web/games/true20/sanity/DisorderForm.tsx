import type { ReactElement } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import type { FormProps } from "../../screens.js";
import { optionsOf, Tiles } from "./Tiles.js";

const ROLLED = { id: "", label: "Roll the d20" };

export function DisorderForm({ form }: FormProps): ReactElement {
  const disorders = optionsOf(form, "disorder");
  const chosen = disorders.find(({ id }) => id === form.values.disorder);
  return (
    <>
      <Tiles
        legend="Disorder"
        options={[ROLLED, ...disorders.map(({ id, label }) => ({ id, label }))]}
        value={chosen?.id ?? ROLLED.id}
        onChange={(disorder) => form.set({ disorder })}
      />
      {chosen && <p className="note">{chosen.help}</p>}
      <FormFields form={form} names={["subject", "onset"]} />
    </>
  );
}
