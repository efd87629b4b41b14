import { type ReactElement, useId } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { type Condition, QUANTIFIERS } from "../../../engine/story/conditions.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { fillInNext } from "../../ui/focus.js";
import {
  type Clause,
  clausesOf,
  conditionOf,
  fieldInWords,
  possessive,
  RELATIONS,
  THEIR,
} from "./clauses.js";
import { Complaint, Remover } from "./controls.js";
import { UNCHOSEN } from "./draft.js";
import { type Fault, under } from "./faults.js";
import { adventuresIn } from "./prepared.js";

interface Props {
  readonly step: WrittenStep;
  /** It is a way of a fork, which has no "otherwise". */
  readonly isWay?: boolean;
  onChange(step: WrittenStep): void;
}

/** A list that gives a step one of the conditions that it lacks. */
export function ConditionAdder({
  step,
  isWay,
  words: prompt = "Add a condition…",
  onChange,
}: Props & { readonly words?: string }): ReactElement {
  const { fields, outcomes } = adventuresIn(useTable().view);
  const test = { [outcomes[0] ?? fields[0] ?? "status"]: "" };
  const offers: [words: string, isOffered: unknown, added: WrittenStep][] = [
    ["Only if…", !step.if, { if: { anyone: test } }],
    ["Otherwise…", step.if && !step.else && !isWay, { else: [UNCHOSEN] }],
    ["Stop repeating once…", !step.stopIf && Number(step.times) > 1, { stopIf: { anyone: test } }],
    ["Only for those who…", step.do && !step.only, { only: test }],
    ["At most so many times in all", step.do && step.uses === undefined, { uses: 1 }],
  ];
  const offered = offers.filter(([, isOffered]) => isOffered);
  return (
    <select
      className="adder"
      aria-label="Add a condition"
      hidden={!offered.length}
      value=""
      onChange={({ target }) =>
        fillInNext(() => onChange({ ...step, ...offered.find(([words]) => words === target.value)?.[2] }))
      }
    >
      <option value="">{prompt}</option>
      {offered.map(([words]) => (
        <option key={words}>{words}</option>
      ))}
    </select>
  );
}

/** A step's conditions, as sentences to fill in. */
export function Conditions({
  step,
  isWay,
  fault,
  onChange,
}: Props & { readonly fault?: Fault }): ReactElement {
  const ofEach = under(fault, "only");
  return (
    <>
      {step.if && (
        <Sentence
          opening={isWay ? "Open only if" : "Only if"}
          condition={step.if}
          fault={under(fault, "if")}
          onChange={(condition) => onChange({ ...step, if: condition, else: condition && step.else })}
        />
      )}
      {step.stopIf && (
        <Sentence
          opening="Stop once"
          condition={step.stopIf}
          fault={under(fault, "stopIf")}
          onChange={(stopIf) => onChange({ ...step, stopIf })}
        />
      )}
      {step.only && (
        <Sentence
          opening="For each, only if"
          condition={{ [THEIR]: step.only }}
          fault={ofEach && { ...ofEach, path: [THEIR, ...ofEach.path] }}
          onChange={(condition) => onChange({ ...step, only: condition?.[THEIR] })}
        />
      )}
      {step.uses !== undefined && (
        <div className="clause">
          <label className="repeats">
            At most
            <input
              type="number"
              min={0}
              value={step.uses}
              onChange={({ target }) => onChange({ ...step, uses: target.valueAsNumber || 0 })}
            />
            {step.uses === 1 ? "time" : "times"} in the whole adventure
          </label>
          <Remover noun="the limit" onRemove={() => onChange({ ...step, uses: undefined })} />
        </div>
      )}
    </>
  );
}

interface SentenceProps {
  readonly opening: string;
  readonly condition: Condition;
  readonly fault?: Fault;
  onChange(condition: Condition | undefined): void;
}

function Sentence({ opening, condition, fault, onChange }: SentenceProps): ReactElement {
  const { view } = useTable();
  const { fields, words: wordsFor } = adventuresIn(view);
  const listId = useId();
  const clauses = clausesOf(condition);
  const subjects = [...QUANTIFIERS, ...view.characters.map(({ name }) => name)];
  const add = (whose: string): void => {
    const field = fields.find((each) => !(each in (condition[whose] ?? {})));
    if (field) onChange(conditionOf([...clauses, { whose, field, relation: "is", value: "" }]));
  };
  const faulty = clauses.find(({ whose, field, relation }) =>
    fault?.path.every((key, depth) => key === [whose, field, relation][depth]),
  );
  const lines = clauses.map((clause, index) => {
    const change = (changes: Partial<Clause>): void =>
      onChange(conditionOf(clauses.with(index, { ...clause, ...changes })));
    const picker = (
      key: keyof Clause,
      label: string,
      ids: readonly string[],
      words: (id: string) => string,
    ): ReactElement => (
      <select
        aria-label={label}
        value={clause[key]}
        onChange={({ target }) => change({ [key]: target.value })}
      >
        {[...new Set([...ids, clause[key]])].map((id) => (
          <option key={id} value={id}>
            {words(id)}
          </option>
        ))}
      </select>
    );
    return (
      <div key={index} className="clause">
        <span>{index ? "and" : opening}</span>
        {clause.whose === THEIR ? <span>{THEIR}</span> : picker("whose", "Whose", subjects, possessive)}
        {picker("field", "Which field", fields, fieldInWords)}
        {picker(
          "relation",
          "How it compares",
          Object.keys(RELATIONS),
          (id) => RELATIONS[id as Clause["relation"]],
        )}
        <input
          aria-label="Must be"
          aria-invalid={clause === faulty}
          placeholder={clause.relation === "is" ? "this or that" : "a number"}
          list={`${listId}${index}`}
          value={clause.value}
          onChange={({ target }) => change({ value: target.value })}
        />
        <datalist id={`${listId}${index}`}>
          {wordsFor[clause.field]?.map((word) => (
            <option key={word} value={word} />
          ))}
        </datalist>
        <Remover noun="the condition" onRemove={() => onChange(conditionOf(clauses.toSpliced(index, 1)))} />
        {index === clauses.length - 1 && (
          <Button small look="ghost" onClick={() => add(clause.whose)}>
            and…
          </Button>
        )}
      </div>
    );
  });
  return (
    <fieldset aria-label={opening}>
      {lines}
      <Complaint fault={fault} />
    </fieldset>
  );
}
