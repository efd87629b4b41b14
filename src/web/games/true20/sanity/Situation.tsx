import type { ReactElement } from "react";
import { listed, signed } from "../../../../engine/words.js";
import { SITUATIONS } from "../../../../games/true20/sanity/charts.js";
import type { Outlook } from "../../../../games/true20/sanity/outlook.js";
import { asList } from "../../../forms/values.js";
import type { FormProps } from "../../screens.js";

interface SituationProps extends FormProps<"sanity.save"> {
  readonly outlooks: readonly Outlook[];
}

/** The table of modifiers. A row that the app counts by itself is outlined, and says for whom. */
export function Situation({ form, outlooks }: SituationProps): ReactElement {
  const chosen = asList(form.values.situation);
  const toggle = ({ id, group }: (typeof SITUATIONS)[number]): void => {
    const others = SITUATIONS.filter((row) => row.group !== group && chosen.includes(row.id));
    form.set({ situation: [...others.map((row) => row.id), ...(chosen.includes(id) ? [] : [id])] });
  };
  return (
    <fieldset className="situation" aria-label="Situation">
      {SITUATIONS.map((row) => {
        const names = outlooks.filter(({ seen }) => seen.includes(row.id)).map(({ name }) => name);
        return (
          <label key={row.id} className={names.length ? "chip suggested" : "chip"}>
            <input type="checkbox" checked={chosen.includes(row.id)} onChange={() => toggle(row)} />
            {row.label} <b className={row.value < 0 ? "harm" : "relief"}>{signed(row.value)}</b>
            {names.length > 0 && <i> for {names.length === outlooks.length ? "all" : listed(names)}</i>}
          </label>
        );
      })}
      <label
        className="flag"
        title="Each one's company, light and wounds, unless you tick another row of the kind"
      >
        <input
          type="checkbox"
          checked={form.values.seen === true}
          onChange={(event) => form.set({ seen: event.target.checked })}
        />
        Add suggested
      </label>
    </fieldset>
  );
}
