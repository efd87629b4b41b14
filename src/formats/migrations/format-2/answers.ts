import { Counter, type Question } from "../../../engine/dice/people.js";
import type { Reshaping } from "../reshaping.js";

/** A waiting action's answers were keyed `who/d20 Label/n` or `who/Label/n`, and are now counted without the label. */
export const answersByCount: Reshaping = {
  pending(pending) {
    const counter = new Counter();
    const keys = new Map<string, string>();
    const keyFor = (old: string): string => {
      const [, who, die, flavour] = /^([^/]+)\/(?:(d\d+) |flavour (\d+)\/)?/.exec(old) ?? [];
      keys.set(
        old,
        keys.get(old) ?? counter.next(`${who}/${die ?? (flavour ? `flavour${flavour}` : "choice")}`),
      );
      return keys.get(old) as string;
    };
    const rekeyed = (question: Question, index: number): Question => {
      const isPlayers =
        question.kind === "roll" ? (question.check ?? question.ofCheck) : question.askedOf === "player";
      return {
        ...question,
        key: keyFor(question.key),
        onPhone: isPlayers && !pending.secret ? index + 1 : undefined,
      };
    };
    return {
      ...pending,
      answers: Object.fromEntries(
        Object.entries(pending.answers).map(([key, answer]) => [keyFor(key), answer]),
      ),
      answered: pending.answered.map(rekeyed),
      questions: pending.questions.map(rekeyed),
    };
  },
};
