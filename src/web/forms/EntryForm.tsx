import { type ReactElement, type ReactNode, type SubmitEvent, useState } from "react";
import type { FieldDescription } from "../../engine/input/field.js";
import { same } from "../../engine/json.js";
import type { FormSection } from "../../views/actions.js";
import { useTable } from "../gm/table.js";
import type { RequestError } from "../net/request.js";
import type { KnownStep } from "../rules/steps.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";
import { Fields } from "./FieldInput.js";
import { isBlank, startingValues, type Values } from "./values.js";

interface EntryFormProps {
  /** The action, with the input that names what is being edited. */
  readonly step: KnownStep;
  readonly fields: readonly FieldDescription[];
  readonly sections: readonly FormSection[];
  /** What it holds now. Left out when adding. */
  readonly current?: Values;
  readonly submitLabel: string;
  /** More buttons, at the far left. */
  readonly children?: ReactNode;
  onDone(values: Values): void;
}

/** The long form that adds or edits a character, a place or the house rules. */
export function EntryForm({
  step,
  fields,
  sections,
  current,
  submitLabel,
  children,
  onDone,
}: EntryFormProps): ReactElement {
  const table = useTable();
  // Compared with what it opened with, so that it does not write back what has changed elsewhere since.
  const [opening] = useState(current ?? {});
  const [values, setValues] = useState<Values>({ ...startingValues(current ? [] : fields), ...opening });
  const [error, setError] = useState<RequestError>();

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const changes = fields.flatMap(({ name, nullable }) => {
      const value = isBlank(values[name]) && nullable && current ? null : values[name];
      return isBlank(value) || same(value, opening[name] ?? (current ? null : undefined))
        ? []
        : [[name, value]];
    });
    try {
      if (changes.length || !current) await table.act({ ...Object.fromEntries(changes), ...step });
      onDone(values);
    } catch (thrown) {
      setError(thrown as RequestError);
    }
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
    <form className="stack entry" onSubmit={submit}>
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
          <Problem error={error} />
        </div>
        <Button look="primary" type="submit">
          {submitLabel}
        </Button>
      </div>
    </form>
  );
}
