import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { WayBack as Way } from "../../../../games/adnd2e/powers/picture.js";
import { STEPS } from "../../../../games/adnd2e/powers/steps.js";
import { FormFields } from "../../../forms/FormFields.js";
import type { ActionForm } from "../../../forms/useActionForm.js";
import type { FormProps } from "../../screens.js";
import { WayBack } from "../card/WayBack.js";
import { useSubjects } from "./subjects.js";
import "./forms.css";

export function RepentanceForm({ form }: FormProps<"powers.repent" | "powers.quest">): ReactElement {
  return <Redemption form={form} isOpen={({ deeds }) => deeds !== null} />;
}

export function AtonementForm({ form }: FormProps<"powers.atone">): ReactElement {
  return <Redemption form={form} isOpen={({ atonement }) => atonement === "open"} />;
}

export function MiracleForm({ form }: FormProps<"powers.wish" | "powers.blessing">): ReactElement {
  return <Redemption form={form} isOpen={() => true} />;
}

interface RedemptionProps {
  readonly form: ActionForm;
  /** Whether this way can undo that sin. */
  isOpen(wayBack: Way): boolean;
}

/** The sin to be undone and what undoing it would bring, above the action's own fields. */
function Redemption({ form, isOpen }: RedemptionProps): ReactElement {
  const subjects = useSubjects(form, ({ wayBack }) => wayBack && isOpen(wayBack));
  return (
    <>
      {subjects.map(
        ({ name, stair: { step, changes, wayBack } }) =>
          wayBack && (
            <div key={name} className="at-stake">
              <WayBack wayBack={wayBack} />
              {isOpen(wayBack) && (
                <p>
                  <b>{name}</b> would climb from {capitalised(step)} to{" "}
                  {capitalised(STEPS[STEPS.indexOf(step) - 1] ?? step)}
                  {changes[step] ? `, and lose a change: ${changes[step]}.` : "."}
                </p>
              )}
            </div>
          ),
      )}
      <FormFields form={form} />
    </>
  );
}
