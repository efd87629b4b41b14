import { type ReactElement, useId } from "react";
import type { Option } from "../../engine/input/field.js";
import { Chips } from "../ui/Chips.js";
import { Segmented } from "../ui/Segmented.js";
import { type InputProps, Legend } from "./TypedInput.js";
import { asList } from "./values.js";

const MOST_CHIPS = 16;
const LONGEST_ROW = 36;

type Props = InputProps<"choice" | "character" | "place">;

export function ChoiceInput(props: Props): ReactElement {
  const { field, value, invalid, unlabelled, onChange } = props;
  const id = useId();
  if (field.many) return <ManyInput {...props} />;
  const canBeBlank = field.nullable || (field.optional && field.initial === undefined);
  const fitsInRow =
    field.options.length > 1 && field.options.map(({ label }) => label).join("  ").length <= LONGEST_ROW;
  const help = field.options.find((option) => option.id === value)?.help ?? field.help;
  const blank = field.nullable ? null : undefined;
  return (
    <div className={`field choice ${help ? "with-help" : ""}`}>
      {fitsInRow && !canBeBlank ? (
        <>
          {!unlabelled && <span className="label">{field.label}</span>}
          <Segmented label={field.label} options={field.options} value={value} onChange={onChange} />
        </>
      ) : (
        <>
          <label htmlFor={id} className={unlabelled ? "sr-only" : undefined}>
            {field.label}
          </label>
          <select
            id={id}
            value={String(value ?? "")}
            aria-invalid={invalid}
            onChange={(event) => onChange(event.target.value || blank)}
          >
            {(canBeBlank || !value) && <option value="">{field.nullable ? "None" : "—"}</option>}
            <Options options={field.options} />
          </select>
        </>
      )}
      {help && <span className="help">{help}</span>}
    </div>
  );
}

/** A few options are all shown. Of many, only the chosen are, with a list to add from. */
function ManyInput({ field, value, unlabelled, onChange }: Props): ReactElement {
  const chosen = asList(value).map(String);
  const shown = field.options.filter(({ id }) => field.options.length <= MOST_CHIPS || chosen.includes(id));
  const others = field.options.filter((option) => !shown.includes(option));
  return (
    <fieldset className="field whole">
      <Legend field={field} unlabelled={unlabelled} />
      <Chips options={shown} chosen={chosen} onChange={onChange} />
      {others.length > 0 && (
        <select
          className="adder"
          aria-label={`Add to ${field.label}`}
          value=""
          onChange={(event) => onChange([...chosen, event.target.value])}
        >
          <option value="">Add…</option>
          <Options options={others} />
        </select>
      )}
    </fieldset>
  );
}

function Options({ options }: { readonly options: readonly Option[] }): ReactElement[] {
  return options.map(({ id, label }) => (
    <option key={id} value={id}>
      {label}
    </option>
  ));
}
