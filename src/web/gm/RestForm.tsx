import type { ReactElement } from "react";
import { counted, listed, spelledOut } from "../../engine/index.js";
import { FormFields } from "../forms/FormFields.js";
import type { FormProps } from "../games/screens.js";

/** How long the rest will be and what it will bring, before the clock moves. */
export function RestForm({ form }: FormProps<"rest">): ReactElement {
  const outlooks = form.preview?.picture ?? [];
  const [first] = outlooks;
  const brought = new Set(outlooks.flatMap(({ brings }) => brings));
  const perils = new Set(
    outlooks.flatMap((each) =>
      each.perils.map(({ place, warning }) => `in ${place}, asleep or not: ${warning}`),
    ),
  );
  return (
    <>
      <FormFields form={form} />
      {first && (
        <ul className="plain small" aria-label="What it will bring">
          <li>
            They sleep for <b>{spelledOut(first.seconds)}</b>
            {first.nights > 1 && `, which is ${counted(first.nights, "night")}`}.
          </li>
          {[...brought].map((what) => (
            <li key={what}>
              {listed(outlooks.filter(({ brings }) => brings.includes(what)).map(({ name }) => name))}: {what}
              .
            </li>
          ))}
          {[...perils].map((peril) => (
            <li key={peril} className="harm">
              Each night {peril}.
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
