import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { type Blank, blanksOf, type Piece, STEPS, VERBS, verbOf } from "../../../../games/own/grammar.js";
import type { Verb } from "../../../../games/own/rule-set.js";
import { Button } from "../../../ui/Button.js";
import { fillInNext } from "../../../ui/focus.js";
import { BlankInput } from "./BlankInput.js";
import { type Fault, faultAt, type Written } from "./written.js";

interface SentenceProps {
  readonly piece: Piece;
  readonly value: Written;
  readonly fault?: Fault;
  /** At the end of its line. */
  readonly buttons?: ReactElement;
  onChange(value: Written): void;
}

function isList({ kind }: Blank): boolean {
  return kind === "steps" || kind === "pieces";
}

/** One piece of a rule set as words and blanks, with its lists beneath. Blanks that are not in use wait in a menu. */
export function Sentence({ piece, value, fault, buttons, onChange }: SentenceProps): ReactElement {
  const [opened, setOpened] = useState<readonly string[]>([]);
  const blanks = Object.entries(piece);
  const shown = blanks.filter(
    ([key, { required, usual }]) => required || usual || key in value || opened.includes(key),
  );
  const spare = blanks.filter((each) => !shown.includes(each));
  const put = (key: string, given: unknown): void => {
    // It stays on the line while it is being retyped.
    if (!opened.includes(key)) setOpened([...opened, key]);
    onChange({ ...value, [key]: given });
  };
  const open = (key: string): void => {
    const blank = piece[key];
    if (blank?.kind === "pieces") put(key, [blankOf(blank.of)]);
    else if (blank?.kind === "flag") put(key, true);
    else setOpened([...opened, key]);
  };
  const isInList = shown.some(
    ([key, blank]) => isList(blank) && typeof faultAt(fault, key)?.path[0] === "number",
  );
  return (
    <div className="sentence">
      <div className="blanks">
        {shown
          .filter(([, blank]) => !isList(blank))
          .map(([key, blank]) => (
            <BlankInput
              key={key}
              blank={blank}
              value={value[key]}
              isFaulty={Boolean(faultAt(fault, key))}
              onChange={(given) => put(key, given)}
            />
          ))}
        <span className="ends">
          {spare.length > 0 && (
            <select aria-label="Say more" value="" onChange={({ target }) => open(target.value)}>
              <option value="">more…</option>
              {spare.map(([key, { words }]) => (
                <option key={key} value={key}>
                  {words}
                </option>
              ))}
            </select>
          )}
          {buttons}
        </span>
      </div>
      {fault && !isInList && (
        <p className="problem small">
          {fault.message.replace(/^"\w+" is missing\.$/, "Fill in the marked blank.")}
        </p>
      )}
      {shown
        .filter(([, blank]) => isList(blank))
        .map(([key, blank]) => (
          <List
            key={key}
            blank={blank}
            items={value[key] as Written[] | undefined}
            fault={faultAt(fault, key)}
            onChange={(items) => put(key, items)}
          />
        ))}
    </div>
  );
}

function blankOf(piece: Piece): Written {
  const required = Object.entries(piece).filter(([, blank]) => blank.required);
  return Object.fromEntries(
    required.map(([key, blank]) => [
      key,
      blank.kind === "pieces" ? [blankOf(blank.of)] : blank.kind === "choice" ? blank.options[0] : "",
    ]),
  );
}

interface ListProps {
  readonly blank: Blank;
  readonly items?: readonly Written[];
  readonly fault?: Fault;
  onChange(items: readonly Written[]): void;
}

/** Pieces of one kind, or steps. */
export function List({ blank, items = [], fault, onChange }: ListProps): ReactElement {
  const noun = blank.kind === "pieces" ? blank.one : "step";
  const pieceOf = (item: Written): Piece =>
    blank.kind === "pieces" ? blank.of : blanksOf(verbOf(item) ?? "say");
  const ref = useRef<HTMLFieldSetElement>(null);
  const add = (piece: Piece): void =>
    fillInNext(
      () => onChange([...items, blankOf(piece)]),
      () => ref.current?.lastElementChild,
    );
  const raise = (item: Written, index: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced(index - 1, 0, item));
  return (
    <fieldset ref={ref} className="rule-list" aria-label={blank.words}>
      <div className="row list-title">
        <span className="eyebrow">{blank.words}</span>
        {blank.kind === "pieces" ? (
          <Button small look="ghost" icon={Plus} aria-label={`Add ${noun}`} onClick={() => add(blank.of)}>
            {noun}
          </Button>
        ) : (
          <select aria-label="Add step" value="" onChange={({ target }) => add(STEPS[target.value as Verb])}>
            <option value="">+ step</option>
            {VERBS.map((verb) => (
              <option key={verb} value={verb}>
                {STEPS[verb][verb]?.words} …
              </option>
            ))}
          </select>
        )}
      </div>
      {items.map((item, index) => (
        <Sentence
          key={index}
          piece={pieceOf(item)}
          value={item}
          fault={faultAt(fault, index)}
          onChange={(changed) => onChange(items.with(index, changed))}
          buttons={
            <>
              {index > 0 && (
                <Button
                  small
                  look="ghost"
                  icon={ArrowUp}
                  label={`Move this ${noun} up`}
                  onClick={() => raise(item, index)}
                />
              )}
              <Button
                small
                look="ghost"
                icon={X}
                label={`Remove this ${noun}`}
                onClick={() => onChange(items.toSpliced(index, 1))}
              />
            </>
          }
        />
      ))}
    </fieldset>
  );
}
