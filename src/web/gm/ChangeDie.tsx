import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { RequestError } from "../net/request.js";
import { useFetched } from "../net/useFetched.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { Problem } from "../ui/Problem.js";
import { useTable } from "./table.js";

/** The way to put right a die of the action that is waiting, or else of the last one. */
export function ChangeDie(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button look="ghost" small className="no-print" icon={Dices} onClick={() => setOpen(true)}>
        Change a die
      </Button>
      {isOpen && (
        <Dialog title="Change a die" onClose={close}>
          <Faces onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function Faces({ onDone }: { onDone(): void }): ReactElement {
  const { view, api, change } = useTable();
  const { data: rolled, error: unread } = useFetched(() => api.dice.$get(), view.revision);
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const [error, setError] = useState<RequestError>();
  if (!rolled) return <Problem error={unread} />;
  if (!rolled.dice.length) return <p className="muted">No die of it is on record yet.</p>;
  const submit = (): Promise<void> =>
    change(() => api.dice.$post({ json: { of: rolled.of, faces: typed } })).then(onDone, setError);
  return (
    <Form className="stack" onSend={submit}>
      <p className="muted">
        It is run again with the other dice as they fell. Any new roll is made as usual.
      </p>
      <ul className="plain">
        {rolled.dice.map(({ key, name, label, sides, face }) => (
          <li key={key} className="question">
            <span className="grow">
              {name && <b>{name}: </b>}
              {label} <span className="muted">d{sides}</span>
            </span>
            <input
              inputMode="numeric"
              autoComplete="off"
              aria-label={`${name} ${label} d${sides}`.trim()}
              aria-invalid={error?.path[0] === key}
              value={typed[key] ?? face}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setTyped({ ...typed, [key]: target.value })}
            />
          </li>
        ))}
      </ul>
      <div className="dialog-buttons">
        <div className="grow">
          <Problem error={error} />
        </div>
        <Button look="primary" type="submit" disabled={!Object.keys(typed).length}>
          Run it again
        </Button>
      </div>
    </Form>
  );
}
