import type { ReactElement } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import type { FormProps } from "../../screens.js";
import { optionsOf, Tiles } from "./Tiles.js";

export function TemptForm({ form }: FormProps<"corruption.tempt">): ReactElement {
  return (
    <>
      <p className="small">
        In a corrupt place, or with a corrupt item, giving in is a corrupt act. How grave?
      </p>
      <Tiles
        legend="Transgression"
        options={optionsOf(form, "tier")}
        value={form.values.tier}
        onChange={(tier) => form.set({ tier })}
      />
      <FormFields form={form} names={["overcome"]} />
    </>
  );
}
