import type { Choice, Chooser } from "../engine/dice/source.js";
import type { Option } from "../engine/input/field.js";
import { findNamed } from "../engine/input/lookup.js";
import type { Rulebook } from "../engine/rulebook.js";
import { listed } from "../engine/words.js";

const MOST_CHOICES = 8;

/** Answers for the people at the table: it takes up the offers that it was given, and otherwise the default. */
export class Policy implements Chooser {
  private readonly taken: readonly Option[];
  private readonly defaults = new Set<string>();

  constructor(rulebook: Rulebook, take: readonly string[]) {
    const { offers } = rulebook;
    const named = take.map((raw) =>
      findNamed(offers, raw, `offer in ${rulebook.game.name}`, ({ id }) => [id]),
    );
    this.taken = offers.filter((offer) => named.includes(offer));
  }

  readonly heeds = (offer: string): boolean => this.taken.some(({ id }) => id === offer);

  readonly choose = ({ label, options, fallback, askedOf }: Choice): string => {
    for (const offer of this.taken) {
      // An offer that several can make has an option for each: `commanding-voice-2`.
      const option = options.find(({ id }) => id === offer.id || id.startsWith(`${offer.id}-`));
      if (option) return option.id;
    }
    if (this.defaults.size < MOST_CHOICES) {
      const answer = options.find(({ id }) => id === fallback)?.label ?? fallback;
      this.defaults.add(
        `Asked “${label}”, the ${askedOf === "player" ? "player" : "GM"} answers “${answer}”.`,
      );
    }
    return fallback;
  };

  /** In sentences, with each default that has been given so far. */
  assumptions(): string[] {
    const taken = listed(this.taken.map(({ label }) => `“${label}”`));
    return [
      "The party takes every step as written, however badly things are going. A step that the rules refuse is skipped.",
      taken
        ? `Whenever the table would be offered ${taken}, it is taken. Nobody spends anything else unless a step says so.`
        : "Nobody rerolls, spends a resource, seeks a cure or takes an optional trade unless a step says so.",
      ...this.defaults,
      ...(this.defaults.size < MOST_CHOICES ? [] : ["Every other question takes its default answer too."]),
    ];
  }
}
