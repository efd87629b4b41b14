import { type ReactElement, type ReactNode, useState } from "react";
import type { FieldDescription } from "../../engine/input/field.js";
import { titleOf } from "../../engine/words.js";
import { isNumeric } from "../../games/common/entries.js";
import type { FormSection } from "../../views/actions.js";
import { useTable } from "../gm/table.js";
import { answerTo, type RequestError } from "../net/request.js";
import type { KnownStep } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { Form } from "../ui/Form.js";
import { Problem } from "../ui/Problem.js";
import { DraftNotice } from "./DraftNotice.js";
import { Fields } from "./FieldInput.js";
import { alike } from "./merge.js";
import { useDraft } from "./useDraft.js";
import { changesTo, startingValues, type Values } from "./values.js";

interface EntryFormProps {
  /** The action, with the input that names what is being edited. */
  readonly step: KnownStep;
  readonly fields: readonly FieldDescription[];
  readonly sections: readonly FormSection[];
  /** What it holds now. Left out when adding. */
  readonly current?: Values;
  /** Tells its draft from those of others of its kind. */
  readonly id?: number;
  readonly submitLabel: string;
  /** More buttons, at the far left. */
  readonly children?: ReactNode;
  onDone(): void;
}

/** The long form that adds or edits a character, a place or the house rules. */
export function EntryForm({
  step,
  fields,
  sections,
  current,
  id,
  submitLabel,
  children,
  onDone,
}: EntryFormProps): ReactElement {
  const table = useTable();
  const draft = useDraft<Values>(step.do, id ?? "", current ?? startingValues(fields));
  const values = draft.value;
  const [error, setError] = useState<RequestError>();
  const [warning, setWarning] = useState<string>();
  const setValues = (next: Values): void => {
    draft.edit(next);
    setError(undefined);
    setWarning(undefined);
  };

  /** Resolves to a warning instead, the first time, if it would take someone out of play. */
  const save = async (): Promise<string | undefined> => {
    const given = current ? changesTo(current, values, fields) : values;
    if (!Object.keys(given).length) return;
    const isCharacter = step.do.startsWith("character.");
    const all = isCharacter
      ? await answerTo(table.api.aftermath.$post({ json: { step: { ...given, ...step } } }))
      : [];
    const after = current ? all.find((each) => each.id === id) : all.at(-1);
    if (after?.lostAs && after.lostAs !== values.status && !warning)
      return `That takes ${after.name} out of play (${titleOf(after.lostAs).toLowerCase()}).`;
    // A total that would follow its ability is held where the form shows it.
    const held = Object.entries(current ?? {}).filter(
      ([name, shown]) =>
        after &&
        isNumeric(shown) &&
        !alike(shown, after.entry[name]) &&
        fields.some((field) => field.name === name),
    );
    await table.act({ ...Object.fromEntries(held), ...given, ...step });
  };
  const submit = async (): Promise<void> => {
    await save().then((doubt) => {
      if (doubt) return setWarning(doubt);
      draft.forget();
      onDone();
    }, setError);
  };

  const sectionOf = ({ name }: FieldDescription): string =>
    sections.find(({ names }) => names.includes(name))?.title ?? "";
  const titles = new Set(["", ...fields.map(sectionOf)]);
  const filled = [...titles]
    .map((title) => ({
      title: title || "General",
      own: fields.filter((field) => sectionOf(field) === title),
    }))
    .filter(({ own }) => own.length);
  const seldom = filled.filter(({ own }) => own.every(({ rare }) => rare));
  const invalid = error?.path[0];
  const draw = (title: string, own: readonly FieldDescription[]): ReactElement => (
    <div key={title} className="entry-section">
      <h3>{title}</h3>
      <Fields fields={own} values={values} invalid={invalid} heading={title} onChange={setValues} />
    </div>
  );
  return (
    <Form className="stack entry" onSend={submit}>
      {filled.filter((section) => !seldom.includes(section)).map(({ title, own }) => draw(title, own))}
      {seldom.length > 0 && (
        <details
          className="more seldom"
          open={seldom.some(({ own }) => own.some(({ name }) => name === invalid)) || undefined}
        >
          <summary>{seldom.map(({ title }) => title).join(" · ")}</summary>
          {seldom.map(({ title, own }) =>
            draw(
              title,
              own.map((field) => ({ ...field, rare: false })),
            ),
          )}
        </details>
      )}
      <div className="dialog-buttons">
        {children}
        <div className="grow">
          <Problem error={error ?? warning} />
        </div>
        <DraftNotice draft={draft} />
        <Button look="primary" type="submit">
          {warning ? `${submitLabel} anyway` : submitLabel}
        </Button>
      </div>
    </Form>
  );
}
