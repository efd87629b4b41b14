import type { ReactElement } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import { isBlank } from "../../../forms/values.js";
import type { FormProps } from "../../screens.js";
import { optionsOf, Tiles } from "./Tiles.js";

export function CorruptActForm({ form }: FormProps<"corruption.act">): ReactElement {
  const { tier, rank, difficulty } = form.values;
  return (
    <>
      <Tiles
        legend="Transgression"
        options={optionsOf(form, "tier")}
        value={isBlank(rank) && isBlank(difficulty) ? tier : undefined}
        onChange={(id) => form.set({ tier: id, rank: undefined, difficulty: undefined })}
      />
      <FormFields form={form} names={["rank", "difficulty", "act", "ifFailed"]} />
    </>
  );
}
