import { readFace } from "../engine/dice/notation.js";
import type { Answers } from "../engine/dice/people.js";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput, within } from "../engine/errors.js";
import type { JournalEntry, Pending } from "../engine/journal.js";
import type { World } from "../engine/world.js";
import { ActualRun, shownKey } from "./secrets/actual-run.js";

export interface RolledDie {
  readonly key: string;
  /** Whose it is, if anyone's. */
  readonly name: string;
  readonly label: string;
  readonly sides: number;
  readonly face: number;
}

export function hasDice({ answers = {} }: Pick<JournalEntry | Pending, "answers">): boolean {
  return Object.keys(answers).some((key) => /\/d\d+\//.test(key));
}

/** The last action, if its dice are on record. Notes and the like, written since, are passed over. */
export function lastRolledIn(newestFirst: Iterable<JournalEntry>): JournalEntry | undefined {
  for (const entry of newestFirst) {
    if (entry.standing !== "done") continue;
    if (hasDice(entry)) return entry;
    if (entry.changes.length) return undefined;
  }
  return undefined;
}

/** The dice of an action, found by running it again on the world that it began with. */
export class Rolled {
  private readonly run: ActualRun;

  constructor(
    private readonly world: World,
    { step, answers = {} }: Pick<JournalEntry | Pending, "step" | "answers">,
    firstUnissuedId: number,
  ) {
    const terms = { step, answers, firstUnissuedId, isHidden: () => false };
    this.run = new ActualRun(world, { ...terms, app: seededDice(0), isForPeople: () => true }).play();
  }

  get dice(): RolledDie[] {
    return [...this.run.outcomes.values()].flatMap(({ occasion, roll, answer }) => {
      if (!roll) return [];
      const name = roll.who === null ? "" : (this.world.characters[roll.who]?.name ?? "");
      const label = roll.check?.against ? `${roll.label} against ${roll.check.against}` : roll.label;
      return { key: shownKey(occasion), name, label, sides: roll.sides, face: Number(answer) };
    });
  }

  /**
   * Its answers, with these dice changed. Each is tied to its occasion and not to its turn, so a roll that the change
   * brings about cannot take a die that was rolled for something later.
   */
  answersWith(faces: Readonly<Record<string, unknown>>): Answers {
    const { dice } = this;
    const changed = Object.entries(faces).map(([key, typed]) => {
      const die = dice.find((each) => each.key === key);
      if (!die) throw new BadInput("That action has no such die.", [key]);
      return [key, within([key], () => readFace(typed, die.sides))];
    });
    const untied = Object.entries(this.run.answers).filter(([key]) => /^shown\/|\/flavour/.test(key));
    const tied = [...this.run.outcomes.values()].map(({ occasion, answer }) => [shownKey(occasion), answer]);
    return Object.fromEntries([...untied, ...tied, ...changed]);
  }
}
