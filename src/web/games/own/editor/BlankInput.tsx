import { type ReactElement, useId } from "react";
import { titleOf } from "../../../../engine/words.js";
import { CONTENT_TAGS } from "../../../../games/common/boundaries.js";
import type { Blank } from "../../../../games/own/grammar.js";
import { suggestionsFor } from "./written.js";

interface BlankProps {
  readonly blank: Blank;
  readonly value: unknown;
  readonly isFaulty: boolean;
  onChange(value: unknown): void;
}

/** One blank of a sentence, with the words that lead up to it. */
export function BlankInput(props: BlankProps): ReactElement {
  const id = useId();
  return (
    <span className="blank" data-kind={props.blank.kind}>
      <label htmlFor={id}>{props.blank.words}</label>
      <Control id={id} {...props} />
    </span>
  );
}

function Control({
  id,
  blank,
  value,
  isFaulty,
  onChange,
}: BlankProps & { readonly id: string }): ReactElement {
  const text = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  const typed = {
    id,
    value: text,
    "aria-invalid": isFaulty || undefined,
    onChange: ({ target }: { target: { value: string } }) =>
      // A name is one word, which its label shows with spaces again.
      onChange(blank.kind === "name" ? target.value.trimStart().replaceAll(" ", "-") : target.value),
  };
  switch (blank.kind) {
    case "flag":
      return (
        <input
          id={id}
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => onChange(target.checked || undefined)}
        />
      );
    case "choice":
      return (
        <select {...typed}>
          {!blank.required && <option value="">{blank.hint ?? blank.options[0]}</option>}
          {blank.options
            .filter((option, index) => blank.required || blank.hint || index > 0 || option === text)
            .map((option) => (
              <option key={option}>{option}</option>
            ))}
        </select>
      );
    case "tags":
      return <Tags id={id} tags={(value ?? []) as string[]} onChange={onChange} />;
    case "prose":
      return <textarea {...typed} rows={1} placeholder={blank.hint} />;
    default:
      return (
        <input
          {...typed}
          autoComplete="off"
          spellCheck={false}
          placeholder={blank.hint}
          list={blank.refers && suggestionsFor(blank.refers)}
          style={{
            width: `${Math.max(3, (text || blank.hint || "some words").length) + (blank.refers ? 6 : 2.5)}ch`,
          }}
        />
      );
  }
}

function Tags({
  id,
  tags,
  onChange,
}: {
  readonly id: string;
  readonly tags: readonly string[];
  onChange(tags: string[]): void;
}): ReactElement {
  return (
    <>
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          className="tag"
          title="Remove"
          onClick={() => onChange(tags.filter((each) => each !== tag))}
        >
          {titleOf(tag)} ×
        </button>
      ))}
      <select
        id={id}
        className="add-tag"
        value=""
        onChange={({ target }) => onChange([...tags, target.value])}
      >
        <option value="">+</option>
        {CONTENT_TAGS.filter((tag) => !tags.includes(tag)).map((tag) => (
          <option key={tag} value={tag}>
            {titleOf(tag)}
          </option>
        ))}
      </select>
    </>
  );
}
