import { type Question, questionOf, Unanswered } from "../../engine/dice/people.js";
import type { Choice, Roll } from "../../engine/dice/source.js";
import { same } from "../../engine/json.js";
import type { World } from "../../engine/world.js";
import { type ActualRun, type Asking, type Outcome, shownKey } from "./actual-run.js";
import { type Occasion, Run } from "./run.js";

/** Stops the players' version at a turn in the story that the real one has not come to. */
export class NotYet {}

/** An action as it would go if no unrevealed secret had happened, with the outcomes that it really had. */
export class ShownRun extends Run {
  /** The actual run's, with those that only this one needs. */
  readonly answers: Record<string, number | string>;
  private readonly unclaimed: Map<string, Outcome[]>;
  private readonly claimed = new Set<Outcome>();
  private turnsTaken = 0;

  constructor(
    world: World,
    private readonly asking: Asking,
    private readonly actual: ActualRun,
    private readonly withholds: boolean,
  ) {
    super(world, asking);
    this.answers = { ...actual.answers };
    this.unclaimed = new Map();
    for (const outcome of actual.outcomes.values()) {
      const { roughly } = outcome.occasion;
      this.unclaimed.set(roughly, [...(this.unclaimed.get(roughly) ?? []), outcome]);
    }
  }

  skips({ secret = false }: { readonly secret?: boolean }): boolean {
    return this.withholds && secret;
  }

  settle<Turn>(): Turn {
    if (this.turnsTaken === this.actual.turns.length) throw new NotYet();
    return this.actual.turns[this.turnsTaken++] as Turn;
  }

  protected faceOn(occasion: Occasion, roll: Roll): number {
    const outcome = this.outcomeOn(occasion);
    const face = outcome && faceFor(roll, outcome);
    if (face) return face;
    const given = Number(this.answers[shownKey(occasion)]);
    if (given && roll.read(given) !== undefined) return given;
    return this.ask(occasion, questionOf(shownKey(occasion), roll), () => this.asking.app.face(roll));
  }

  protected choiceOn(occasion: Occasion, choice: Choice, who: number | null): string {
    const given = this.outcomeOn(occasion)?.answer ?? this.answers[shownKey(occasion)];
    if (given !== undefined) return choice.options.find(({ id }) => id === given)?.id ?? choice.fallback;
    return this.ask(
      occasion,
      { kind: "choice", key: shownKey(occasion), who, ...choice },
      () => choice.fallback,
    );
  }

  protected flavourOn(occasion: Occasion, count: number): number {
    this.answers[shownKey(occasion)] ??= this.outcomeOn(occasion)?.answer ?? this.asking.app.flavour(count);
    return Number(this.answers[shownKey(occasion)]) % count;
  }

  protected override shownFace({ name }: Occasion): number | undefined {
    return Number(this.actual.outcomes.get(name)?.answer) || undefined;
  }

  /** A die that no player rolls may be worded otherwise in truth, as a change of another tier is. */
  private outcomeOn({ name, roughly, onPhone }: Occasion): Outcome | undefined {
    const alike = onPhone ? undefined : this.unclaimed.get(roughly)?.find((each) => !this.claimed.has(each));
    const outcome = this.actual.outcomes.get(name) ?? alike;
    if (outcome) this.claimed.add(outcome);
    return outcome;
  }

  /** If the actual run comes to this later, it takes the same answer. */
  private ask<Answer extends number | string>(
    occasion: Occasion,
    question: Question,
    byApp: () => Answer,
  ): Answer {
    if (this.asking.isForPeople(question, occasion)) throw new Unanswered([question]);
    const answer = byApp();
    this.answers[question.key] = answer;
    return answer;
  }
}

/** The face nearest to the real one that comes to the same. A secret modifier does not change a result twice. */
function faceFor({ sides, read }: Roll, { answer, reading }: Outcome): number | undefined {
  const rolled = Number(answer);
  if (same(read(rolled), reading)) return reading === undefined ? undefined : rolled;
  const faces = Array.from({ length: sides }, (_, index) => index + 1)
    .filter((face) => read(face) !== undefined)
    .sort((a, b) => Math.abs(a - rolled) - Math.abs(b - rolled));
  return faces.find((face) => same(read(face), reading)) ?? faces[0];
}
