import { Dices } from "lucide-react";
import { type ReactElement, type SubmitEvent, useEffect, useState } from "react";
import type { PlayerQuestion } from "../../views/player.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";
import type { Post } from "./post.js";

export function Prompt({
  question,
  post,
}: {
  readonly question: PlayerQuestion;
  readonly post?: Post;
}): ReactElement {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<Error>();
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }, []);
  const answer = (given?: string): void =>
    void post?.((api) => api.answers.$post({ json: { question: question.id, answer: given } })).catch(
      setProblem,
    );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (typed.trim()) answer(typed);
  };
  return (
    <form className="call stack" onSubmit={submit}>
      <h2>{question.label}</h2>
      {"options" in question && question.stakes && <p>{question.stakes}</p>}
      {"sides" in question ? (
        <>
          <Button look="primary" icon={Dices} onClick={() => answer()}>
            Roll the d{question.sides}
          </Button>
          <div className="row">
            <input
              className="grow"
              inputMode="numeric"
              autoComplete="off"
              aria-label={`Your own d${question.sides}`}
              placeholder="Or type your own die"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button type="submit">Send</Button>
          </div>
        </>
      ) : (
        question.options.map(({ id, label, help }) => (
          <Button key={id} className="option" onClick={() => answer(id)}>
            {label}
            {help && <small>{help}</small>}
          </Button>
        ))
      )}
      <Problem error={problem} />
    </form>
  );
}
