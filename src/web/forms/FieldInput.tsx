import { Plus, X } from "lucide-react";
import { type ReactElement, useRef } from "react";
import type { FieldDescription } from "../../engine/input/field.js";
import { Button } from "../ui/Button.js";
import { fillInNext } from "../ui/focus.js";
import { ChoiceInput } from "./ChoiceInput.js";
import { type InputProps, Legend, TypedInput } from "./TypedInput.js";
import { asList, asValues, isRequired, startingValue, startingValues, type Values } from "./values.js";
import "./forms.css";

/** The control for any field of any action. */
export function FieldInput({ field, ...props }: InputProps): ReactElement {
  switch (field.kind) {
    case "flag":
      return (
        <label className="field flag">
          <input
            type="checkbox"
            checked={props.value === true}
            onChange={(event) => props.onChange(event.target.checked)}
          />
          <span>
            {field.label}
            {field.help && <span className="help">{field.help}</span>}
          </span>
        </label>
      );
    case "choice":
    case "character":
    case "place":
      return <ChoiceInput field={field} {...props} />;
    case "group":
      return <GroupInput field={field} {...props} />;
    case "list":
      return <ListInput field={field} {...props} />;
    default:
      return <TypedInput field={field} {...props} />;
  }
}

interface FieldsProps {
  readonly fields: readonly FieldDescription[];
  readonly values: Values;
  /** The name of the field that the server complained of. */
  readonly invalid?: string | number;
  /** What stands over them. A field of the same name shows no label of its own. */
  readonly heading?: string;
  onChange(values: Values): void;
}

/** Fields that wrap, with the rare ones tucked away. */
export function Fields({ fields, values, invalid, heading, onChange }: FieldsProps): ReactElement {
  const rare = fields.filter((field) => field.rare);
  // One tick box takes no more room than the line that would hide it.
  const tucked = rare.length === 1 && rare[0]?.kind === "flag" ? [] : rare;
  const inputs = (hidden: boolean): ReactElement[] =>
    fields
      .filter((field) => tucked.includes(field) === hidden)
      .map((field) => (
        <FieldInput
          key={field.name}
          field={field}
          value={values[field.name]}
          invalid={field.name === invalid}
          unlabelled={field.label === heading}
          onChange={(value) => onChange({ ...values, [field.name]: value })}
        />
      ));
  return (
    <div className="fields">
      {inputs(false)}
      {tucked.length > 0 && (
        <details className="more" open={tucked.some(({ name }) => name === invalid) || undefined}>
          <summary>{tucked.length > 3 ? "More" : tucked.map(({ label }) => label).join(" · ")}</summary>
          <div className="fields">{inputs(true)}</div>
        </details>
      )}
    </div>
  );
}

function GroupInput({ field, value, onChange }: InputProps<"group">): ReactElement {
  const canBeAbsent = field.nullable || !isRequired(field);
  const isPresent = !canBeAbsent || Boolean(value);
  // What it held comes back with the tick.
  const held = useRef<unknown>(undefined);
  const switchTo = (on: boolean): void => {
    if (!on) held.current = value;
    onChange(on ? (held.current ?? startingValues(field.fields)) : field.nullable ? null : undefined);
  };
  return (
    <fieldset className={`field whole ${isPresent ? "group" : ""}`}>
      {canBeAbsent ? (
        <legend>
          <label className="flag">
            <input type="checkbox" checked={isPresent} onChange={(event) => switchTo(event.target.checked)} />
            {field.label}
          </label>
        </legend>
      ) : (
        <Legend field={field} />
      )}
      {isPresent && <Fields fields={field.fields} values={asValues(value)} onChange={onChange} />}
    </fieldset>
  );
}

function ListInput({ field, value, unlabelled, onChange }: InputProps<"list">): ReactElement {
  const items = asList(value);
  const noun = field.item.label.toLowerCase();
  const add = (): void => fillInNext(() => onChange([...items, startingValue(field.item) ?? ""]));
  return (
    <fieldset className="field whole">
      <Legend field={field} unlabelled={unlabelled} />
      {[...items.keys()].map((place) => (
        <div key={place} className="list-item">
          <FieldInput
            field={field.item}
            value={items[place]}
            unlabelled
            onChange={(item) => onChange(items.with(place, item))}
          />
          <Button
            look="ghost"
            icon={X}
            label={`Remove ${noun} ${place + 1}`}
            onClick={() => onChange(items.toSpliced(place, 1))}
          />
        </div>
      ))}
      <Button small icon={Plus} onClick={add}>
        Add {noun}
      </Button>
    </fieldset>
  );
}
