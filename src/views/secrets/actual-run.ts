import { type Answers, PeopleDice, type Question } from "../../engine/dice/people.js";
import type { Choice, DiceSource, Roll } from "../../engine/dice/source.js";
import type { World } from "../../engine/world.js";
import { type Occasion, Run, type Terms } from "./run.js";

export interface Outcome {
  readonly occasion: Occasion;
  readonly answer: number | string;
  readonly roll?: Roll;
  /** What the rule made of a die. */
  readonly reading?: unknown;
}

export interface Asking extends Terms {
  readonly answers: Answers;
  readonly app: DiceSource;
  isForPeople(question: Question, occasion: Occasion): boolean;
}

/** The key of an answer that was given to the players' version of an action. */
export function shownKey({ name }: Occasion): string {
  return `shown/${name}`;
}

/** An action as it really goes. It keeps its outcomes for the players' version to follow. */
export class ActualRun extends Run {
  readonly outcomes = new Map<string, Outcome>();
  readonly turns: unknown[] = [];
  /** An action that is secret by default was done. */
  hasSecret = false;
  private readonly people: PeopleDice;
  private occasion?: Occasion;

  constructor(world: World, asking: Asking) {
    super(world, asking);
    const { answers, app, isForPeople } = asking;
    // A phone may have been asked before this run came to the same roll.
    const shown = (): number | string | undefined => this.occasion && answers[shownKey(this.occasion)];
    const isAnswered = (question: Question): boolean =>
      question.kind === "roll" ? shown() !== undefined : question.options.some(({ id }) => id === shown());
    this.people = new PeopleDice(
      answers,
      (question) => !isAnswered(question) && isForPeople(question, this.occasion as Occasion),
      {
        face: (roll) =>
          Number(
            this.outcomes.has(String(this.occasion?.name)) ? app.face(roll) : (shown() ?? app.face(roll)),
          ),
        choose: (choice, who) =>
          choice.options.find(({ id }) => id === shown())?.id ?? app.choose(choice, who),
        flavour: (count) => app.flavour(count),
      },
    );
  }

  get answers(): Answers {
    return this.people.answers;
  }

  turnOf(who: number | null): void {
    this.people.turnOf(who);
  }

  skips({ secret = false }: { readonly secret?: boolean }): boolean {
    this.hasSecret ||= secret;
    return false;
  }

  settle<Turn>(decide: () => Turn): Turn {
    const turn = decide();
    this.turns.push(turn);
    return turn;
  }

  protected faceOn(occasion: Occasion, roll: Roll): number {
    this.occasion = occasion;
    const answer = this.people.face(roll);
    this.outcomes.set(occasion.name, { occasion, answer, roll, reading: roll.read(answer) });
    return answer;
  }

  protected choiceOn(occasion: Occasion, choice: Choice, who: number | null): string {
    this.occasion = occasion;
    const answer = this.people.choose(choice, who);
    this.outcomes.set(occasion.name, { occasion, answer });
    return answer;
  }

  protected flavourOn(occasion: Occasion, count: number): number {
    const answer = this.people.flavour(count);
    this.outcomes.set(occasion.name, { occasion, answer });
    return answer;
  }
}
