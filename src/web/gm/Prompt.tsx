import { Dices } from "lucide-react";
import { type ReactElement, type SubmitEvent, useRef } from "react";
import type { RollQuestion } from "../../engine/dice/people.js";
import { signed } from "../../engine/words.js";
import type { PendingView } from "../../views/gm.js";
import { Button } from "../ui/Button.js";
import { percent } from "../ui/format.js";
import { keyed } from "../ui/keyed.js";
import { Problem } from "../ui/Problem.js";
import { ChangeDie } from "./ChangeDie.js";
import { useTable } from "./table.js";
import { useAnswers } from "./useAnswers.js";
import type { TypeAhead } from "./useTypeAhead.js";

/** The dice and choices that an action is waiting for. They can be answered in any order, here or on a phone. */
export function Prompt({
  pending,
  ahead,
}: {
  readonly pending: PendingView;
  readonly ahead: TypeAhead;
}): ReactElement {
  const { view, change, tell } = useTable();
  const ref = useRef<HTMLFormElement>(null);
  const { questions, typed, filledIn, error, isSent, isRefused, type, enter, send } = useAnswers(
    pending,
    ahead,
    ref,
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    enter();
  };
  const hasRolls = questions.some(({ kind }) => kind === "roll");
  // Passing leaves the dice that follow with whoever rolls them.
  const pass = (): void =>
    view.settings.dice === "app"
      ? send({}, "defaults")
      : send(Object.fromEntries(questions.map(({ key }) => [key, null])));
  const telling = pending.lines.filter(({ tone }) => tone !== "quiet");
  const soFar = (telling.length ? telling : pending.lines).slice(-3);
  return (
    <form ref={ref} className="docked prompt" aria-label="Dice wanted" onSubmit={submit}>
      <div className="docked-title">
        <h2 className="grow">{pending.label}</h2>
        {pending.hasDice && <ChangeDie />}
        {pending.secret && <span className="tag">Secret</span>}
      </div>
      <div className="docked-body">
        <div className="so-far small" role="status">
          {keyed(soFar, ({ text }) => text).map(([key, { text, tone }]) => (
            <p key={key} className={tone}>
              {text}
            </p>
          ))}
        </div>
        <ul className="plain">
          {questions.map((question) => (
            <li key={question.key} className="question">
              <div className="grow">
                {question.name && <b>{question.name}: </b>}
                {question.label}
                {question.forShow && <span className="muted"> (for show: a secret has made it moot)</span>}
                {question.kind === "roll" && question.check && <Stakes check={question.check} />}
                {question.kind === "choice" && question.stakes && (
                  <span className="stakes">{question.stakes.text}</span>
                )}
              </div>
              {question.kind === "roll" ? (
                <>
                  <input
                    inputMode="numeric"
                    autoComplete="off"
                    placeholder={`d${question.sides}`}
                    aria-label={`${question.name} ${question.label} d${question.sides}`.trim()}
                    aria-invalid={isRefused(question.key)}
                    value={typed[question.key] ?? ""}
                    name={question.key}
                    readOnly={isSent(question.key)}
                    onChange={(event) => type(question.key, event.target.value)}
                  />
                  <Button
                    icon={Dices}
                    tabIndex={-1}
                    label={`Roll for ${question.name || question.label}`}
                    onClick={() => send({ [question.key]: null })}
                  />
                </>
              ) : (
                question.options.map(({ id, label, help }) => (
                  <Button key={id} title={help} onClick={() => send({ [question.key]: id })}>
                    {label}
                  </Button>
                ))
              )}
            </li>
          ))}
        </ul>
      </div>
      <div className="docked-foot">
        <div className="grow small">
          <Problem error={error} />
        </div>
        <Button
          look="ghost"
          title="Nothing of it will have happened"
          onClick={() => change((api) => api.pending.$delete()).catch(tell)}
        >
          Cancel
        </Button>
        <Button onClick={hasRolls ? () => send(filledIn, "app") : pass}>
          {hasRolls ? "Roll the rest" : "Pass on the rest"}
        </Button>
        {hasRolls && (
          <Button look="primary" type="submit" title="Send what is typed" shortcut="Enter">
            Send
          </Button>
        )}
      </div>
    </form>
  );
}

function Stakes({ check }: { readonly check: NonNullable<RollQuestion["check"]> }): ReactElement {
  const modifiers = check.modifiers.map(({ value, source }) => `${signed(value)} ${source}`);
  return (
    <>
      {check.against && ` against ${check.against}`}
      <span className="stakes">
        {[modifiers.join(", "), check.needs, `${percent(1 - check.chanceToPass)} to fail`]
          .filter(Boolean)
          .join(" · ")}
      </span>
    </>
  );
}
