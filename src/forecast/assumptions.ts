import type { Choice } from "../engine/dice/source.js";

const ALWAYS = [
  "The party takes every step as written, however badly things are going. A step that the rules refuse is skipped.",
  "Nobody rerolls, spends a resource, seeks a cure or takes an optional trade unless a step says so.",
];

const MOST_CHOICES = 8;

/** Takes the default for each decision that a rule puts to people, and remembers having done so. */
export class Assumptions {
  private readonly made = new Set<string>();

  readonly choose = ({ label, options, fallback, askedOf }: Choice): string => {
    if (this.made.size < MOST_CHOICES) {
      const answer = options.find(({ id }) => id === fallback)?.label ?? fallback;
      this.made.add(`Asked “${label}”, the ${askedOf === "player" ? "player" : "GM"} answers “${answer}”.`);
    }
    return fallback;
  };

  add(assumption: string): void {
    this.made.add(assumption);
  }

  all(): string[] {
    const more = this.made.size < MOST_CHOICES ? [] : ["Every other question takes its default answer too."];
    return [...ALWAYS, ...this.made, ...more];
  }
}
