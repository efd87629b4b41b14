import { type ChangeEvent, type ReactElement, useId } from "react";
import type { FieldDescription } from "../../engine/input/field.js";

export interface InputProps<Kind extends FieldDescription["kind"] = FieldDescription["kind"]> {
  readonly field: FieldDescription & { readonly kind: Kind };
  readonly value: unknown;
  readonly invalid?: boolean;
  /** Its label is for screen readers only, because what stands over it says the same. */
  readonly unlabelled?: boolean;
  onChange(value: unknown): void;
}

const EXAMPLES: Readonly<Record<string, string>> = {
  dice: "2 or 1d3",
  duration: "3 rounds, 1d4 hours",
  time: "23:40",
};

/** What an empty box stands for, or else an example. */
function placeholderOf({ kind, initial }: FieldDescription, value: unknown): string | undefined {
  if (value === null && kind === "number") return "none";
  return typeof initial === "string" || typeof initial === "number" ? String(initial) : EXAMPLES[kind];
}

/** Even numbers are typed as text, so that a pasted "−2" or "1/2" reaches the server as it is. */
export function TypedInput({ field, value, invalid, unlabelled, onChange }: InputProps): ReactElement {
  const id = useId();
  const isLong = field.kind === "text" && field.long;
  const suggestions = field.kind === "text" ? field.suggestions : [];
  const shared = {
    id,
    value: String(value ?? ""),
    placeholder: placeholderOf(field, value),
    autoComplete: "off",
    "aria-invalid": invalid,
    "aria-describedby": field.help ? `${id}help` : undefined,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(event.target.value),
  };
  const needsRoom = field.help && field.help.length > 16;
  return (
    <div className={`field ${isLong ? "whole" : field.kind} ${needsRoom ? "with-help" : ""}`}>
      <label htmlFor={id} className={unlabelled ? "sr-only" : undefined}>
        {field.label}
      </label>
      {isLong ? (
        <textarea rows={3} {...shared} />
      ) : (
        <input list={suggestions.length ? `${id}list` : undefined} {...shared} />
      )}
      {suggestions.length > 0 && (
        <datalist id={`${id}list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
      {field.help && (
        <span id={`${id}help`} className="help">
          {field.help}
        </span>
      )}
    </div>
  );
}

export function Legend({ field, unlabelled }: Pick<InputProps, "field" | "unlabelled">): ReactElement {
  return (
    <legend>
      <span className={unlabelled ? "sr-only" : undefined}>{field.label}</span>{" "}
      {field.help && <span className="help">{field.help}</span>}
    </legend>
  );
}
