import { type Character, type Part, spelledOut, type TimerKind } from "../../engine/index.js";
import { labelOf } from "./amounts.js";
import { OWN, type Voice } from "./kinds.js";
import type { Condition, Row } from "./rule-set.js";
import { type Run, scopeOf } from "./scope.js";

/** A condition of a rule set. A character has it for as long as its timer runs. */
export class Affliction {
  readonly name: string;
  readonly label: string;
  readonly timer: TimerKind<Character, null>;
  /** The row of a table that it came with. No rule reads it. */
  readonly detail: Part<{ title: string; text: string }>;
  /** Whether some step gives it with no end. */
  lasts = false;
  afterwards: Run = () => {};

  constructor(
    readonly written: Condition,
    readonly voice: Voice,
    private readonly changed: (character: Character) => void,
  ) {
    const { topic } = voice;
    const id = `${OWN}condition/${written.name}`;
    this.name = written.name;
    this.label = labelOf(written);
    this.detail = { of: "part", id, topic, initial: { title: "", text: "" } };
    this.timer = {
      of: "timer",
      id,
      topic,
      phase: "ends",
      upcoming: ({ name }) => ({ text: `“${this.label}” ends for ${name}` }),
      fire: (character) => {
        this.ended(character);
        this.afterwards(scopeOf(character));
      },
    };
  }

  isOn(character: Character): boolean {
    return character.timers(this.timer).length > 0;
  }

  /** With null seconds it lasts until ended. Gained again, it keeps the later end. */
  give(character: Character, seconds: number | null, row?: Row): void {
    if (seconds === 0) return;
    const [had] = character.timers(this.timer);
    if (had && (had.left === null || (seconds !== null && had.left >= seconds))) return;
    character.start(this.timer, null, seconds);
    character.revise(this.detail, () => ({ title: row?.title ?? "", text: row?.text ?? "" }));
    const gains = `${character.name} gains “${this.label}”`;
    const length = seconds === null ? "" : ` for ${spelledOut(seconds)}`;
    this.voice.say(character, "harm", `${gains}${length}.`, `${gains}.`);
    this.changed(character);
  }

  end(character: Character): void {
    if (!this.isOn(character)) return;
    character.stop(this.timer);
    this.ended(character);
  }

  private ended(character: Character): void {
    const words = `“${this.label}” ends for ${character.name}.`;
    character.revise(this.detail, () => this.detail.initial);
    this.voice.say(character, "relief", words, words);
    this.changed(character);
  }
}
