import { X } from "lucide-react";
import {
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import type { Step } from "../../engine/actions.js";
import type { ActionView } from "../../views/actions.js";
import { FormFields } from "../forms/FormFields.js";
import { isForSeveral, useActionForm } from "../forms/useActionForm.js";
import { habitsOf, handMadeForm } from "../games/index.js";
import { unchecked } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { Chips } from "../ui/Chips.js";
import { Form } from "../ui/Form.js";
import { TYPED_IN, wayBack } from "../ui/focus.js";
import { Problem } from "../ui/Problem.js";
import { Chances } from "./Chances.js";
import { useTable } from "./table.js";

interface ActionPanelProps {
  readonly step: Step;
  /** How its Secret box starts, if not as usual. */
  readonly secret?: boolean;
  readonly action: ActionView;
  /** The other actions behind the same button. */
  readonly siblings: readonly ActionView[];
  onClose(): void;
}

export function ActionPanel({
  step,
  secret: atFirst,
  action,
  siblings,
  onClose,
}: ActionPanelProps): ReactElement {
  const { view, openForm } = useTable();
  const form = useActionForm(action, step, habitsOf(action.id));
  const [secret, setSecret] = useState(atFirst);
  const [focusOpener] = useState(wayBack);
  const ref = useRef<HTMLFormElement>(null);
  useEffect(() => {
    const first = ref.current?.querySelector<HTMLElement>(`.inputs :is(${TYPED_IN}), [type=submit]`);
    first?.focus();
    // Or a 2 typed over the usual 1 would make 12.
    if (first instanceof HTMLInputElement && !form.isRestored) first.select();
  }, [form.isRestored]);
  const submit = async (): Promise<void> => {
    if (await form.submit(secret)) onClose();
  };
  // Not after sending: a second Enter would then press whatever opened it.
  const leave = (): void => {
    onClose();
    focusOpener();
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === "Escape") leave();
    if (key === "Enter" && (ctrlKey || metaKey)) ref.current?.requestSubmit();
  };
  // Whoever was picked by hand stays picked, so that opening the wrong form first costs one click.
  const turnTo = (sibling: ActionView): void => {
    const keepsWho = form.values.who !== undefined && form.who?.length && isForSeveral(sibling);
    openForm(unchecked({ do: sibling.id, ...(keepsWho && { who: form.who }) }));
  };
  const noteWords = ({ target }: SyntheticEvent): void => {
    if (target instanceof Element && target.matches("textarea, .field.text input")) form.keepDraft();
  };
  const discard = (): void => {
    if (form.discardDraft()) onClose();
  };
  const Inputs = handMadeForm(action.id) ?? FormFields;
  const isSecret = secret ?? Boolean(action.secret || view.settings.secret);
  return (
    <Form ref={ref} className="docked" aria-label={action.label} onSend={submit} onKeyDown={onKeyDown}>
      <div className="docked-title">
        <div className="row grow">
          {siblings.length > 1 ? (
            siblings.map((sibling) => (
              <Button
                key={sibling.id}
                small
                look="ghost"
                title={sibling.help}
                aria-pressed={sibling.id === action.id}
                onClick={() => turnTo(sibling)}
              >
                {sibling.label}
              </Button>
            ))
          ) : (
            <h2>{action.label}</h2>
          )}
        </div>
        <Button small look="ghost" icon={X} label="Close the form" shortcut="Esc" onClick={leave} />
      </div>
      <div className="docked-body stack">
        <p className="muted small">{action.help}</p>
        {form.who && view.characters.length > 1 && (
          <fieldset aria-label="Who">
            <Chips
              options={view.characters.map(({ name }) => ({ id: name, label: name }))}
              chosen={form.who}
              onChange={form.setWho}
            />
          </fieldset>
        )}
        <div className="inputs stack" onInput={noteWords}>
          <Inputs form={form} />
        </div>
      </div>
      <div className="docked-foot">
        <div className="grow small">
          {form.error ? (
            <Problem error={form.error} />
          ) : form.who?.length === 0 ? (
            <p className="muted">Choose who it is for.</p>
          ) : (
            <Chances preview={form.preview} />
          )}
        </div>
        {form.isRestored && (
          <Button look="ghost" title="This is as you left it, unsent" onClick={discard}>
            Discard
          </Button>
        )}
        {!action.aside && !action.neverSecret && (
          <label className="flag" title="Players learn nothing of it until you reveal it">
            <input type="checkbox" checked={isSecret} onChange={() => setSecret(!isSecret)} />
            Secret
          </label>
        )}
        <Button look="primary" type="submit" title={action.label} shortcut="Enter">
          {action.label}
        </Button>
      </div>
    </Form>
  );
}
