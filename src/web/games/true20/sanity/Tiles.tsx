import { type ReactElement, useId } from "react";
import type { Option } from "../../../../engine/input/field.js";
import type { ActionForm } from "../../../forms/useActionForm.js";

export type Tile = Option & { readonly tag?: string };

interface TilesProps {
  readonly legend: string;
  readonly options: readonly Tile[];
  readonly value: unknown;
  onChange(id: string): void;
}

/** A table from the book, as radio buttons. */
export function Tiles({ legend, options, value, onChange }: TilesProps): ReactElement {
  const name = useId();
  return (
    <fieldset className="tiles" aria-label={legend}>
      {options.map(({ id, label, help, tag }) => (
        <label key={id} className="chip">
          <input type="radio" name={name} checked={id === value} onChange={() => onChange(id)} />
          <span className="grow">
            {label}
            {help && <small>{help}</small>}
          </span>
          {tag && <b>{tag}</b>}
        </label>
      ))}
    </fieldset>
  );
}

export function optionsOf({ fields }: Pick<ActionForm, "fields">, name: string): readonly Option[] {
  return fields.flatMap((field) => (field.name === name && "options" in field ? field.options : []));
}
