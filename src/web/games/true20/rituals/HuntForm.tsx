import type { ReactElement } from "react";
import { FormFields } from "../../../forms/FormFields.js";
import { percent } from "../../../ui/format.js";
import type { FormProps } from "../../screens.js";
import { DifficultyTable } from "./Odds.js";

export function HuntForm({ form }: FormProps<"hunt.start">): ReactElement {
  const prospect = form.preview?.picture;
  return (
    <div className="ritual-form">
      <FormFields form={form} />
      {prospect ? (
        <section className="ritual-odds" aria-label="The trail">
          <p className="ritual-verdict">
            <b>{percent(prospect.chance)}</b> at each check
            <span className="muted small">{prospect.needed} must pass to find them</span>
          </p>
          <DifficultyTable difficulty={prospect.difficulty} lines={prospect.lines} />
        </section>
      ) : (
        <p className="muted small">The odds appear here once the hunt can begin.</p>
      )}
    </div>
  );
}
