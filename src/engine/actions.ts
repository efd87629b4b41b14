import type { Campaign } from "./campaign.js";
import type { Character } from "./character.js";
import { together } from "./dice/people.js";
import { Refusal, refuse } from "./errors.js";
import { defineEvent, type GameEvent } from "./events.js";
import { type Fields, type InputOf, optional } from "./input/field.js";
import { characters } from "./input/named.js";
import { titleOf } from "./words.js";

/** An action with its inputs, as a button, a scenario, the CLI and the HTTP API all send it. */
export interface Step {
  readonly do: string;
  readonly [input: string]: unknown;
}

interface Described<Inputs extends Fields> {
  readonly id: string;
  /** An imperative, for a button: "Gain taint". */
  readonly label: string;
  /** One sentence. */
  readonly help: string;
  /** The button on the GM's screen that leads to it. Left out, it is reached from a card, a tool or Ctrl-K. */
  readonly group?: string;
  readonly inputs: Inputs;
  /** Its result is kept from the players unless the GM says otherwise. */
  readonly secret?: boolean;
  /** Secret mode passes over it. */
  readonly neverSecret?: boolean;
  /** Only our own screens send it, so it is left out of the manual and of what is promised. */
  readonly internal?: boolean;
  /** It changes nothing that a rule reads, so it may happen while another action waits for dice. */
  readonly aside?: boolean;
  /** Undo passes over it. Only for an aside whose state no other action touches. */
  readonly lasting?: boolean;
  /** It has a screen of its own, so no form is offered for it. */
  readonly unlisted?: boolean;
  /** Why it cannot be done now, whatever the inputs. For the rest, call `refuse` in the rule. */
  unavailable?(campaign: Campaign): string | undefined;
}

export interface Action<Inputs extends Fields = Fields> extends Described<Inputs> {
  /** Its rule treats each character by themselves. */
  readonly perCharacter?: boolean;
  /** Data for a drawing beside its form, before anything is rolled. It is not asked of a refused step. */
  picture?(campaign: Campaign, input: InputOf<Inputs>): unknown;
  /** Names the outcome that this event settles, if it does. Its form then shows the chance of each. */
  verdictIn?(event: GameEvent, input: InputOf<Inputs>): string | undefined;
  rule(campaign: Campaign, input: InputOf<Inputs>): void;
}

export interface CharacterAction<Inputs extends Fields> extends Described<Inputs> {
  /** It can be done to a character who is out of play, if they are named. */
  readonly evenOutOfPlay?: boolean;
  /** As `Action.picture`, for each chosen character in play. Their lists are joined. */
  picture?(character: Character, input: InputOf<Inputs>): readonly unknown[];
  rule(character: Character, input: InputOf<Inputs>): void;
}

export function defineAction<Inputs extends Fields>(action: Action<Inputs>): Action {
  return action;
}

export const who = optional(characters({ label: "Who", help: "Everyone in play, if left out." }));

/** An action that resolves for each chosen character in turn. A refusal holds for that character alone. */
export function characterAction<Inputs extends Fields>(action: CharacterAction<Inputs>): Action {
  return {
    ...action,
    perCharacter: true,
    inputs: { who, ...action.inputs },
    picture: (campaign, { who: named, ...input }) =>
      action.picture &&
      ((named as Character[] | undefined) ?? campaign.party)
        .filter(({ inPlay }) => inPlay)
        .flatMap((character) => action.picture?.(character, input as InputOf<Inputs>) ?? []),
    rule(campaign, { who: named, ...input }) {
      const chosen = (named as Character[] | undefined) ?? campaign.party;
      if (!chosen.length) refuse(named ? "Choose who it is for." : "Nobody is in play.");
      const refusals = together(chosen, (character) => {
        campaign.dice.turnOf?.(character.id);
        const reason = attempt(campaign, () => {
          if (!character.inPlay && !action.evenOutOfPlay) {
            refuse(outOfPlay(character));
          }
          action.rule(character, input as InputOf<Inputs>);
        });
        if (reason) character.record(refused, { reason });
        return reason;
      });
      if (refusals.every(Boolean)) refuse([...new Set(refusals)].join(" "));
    },
  };
}

/** For a rule that is the party's as one: those chosen who are in play. It refuses for the rest, as `characterAction` does. */
export function inPlayAmong(campaign: Campaign, named: readonly Character[] | undefined): Character[] {
  const chosen = named ?? campaign.party;
  const absent = chosen.filter(({ inPlay }) => !inPlay);
  if (!chosen.length) refuse(named ? "Choose who it is for." : "Nobody is in play.");
  if (absent.length === chosen.length) refuse(absent.map(outOfPlay).join(" "));
  for (const each of absent) each.record(refused, { reason: outOfPlay(each) });
  return chosen.filter(({ inPlay }) => inPlay);
}

function outOfPlay({ name, status }: Character): string {
  return `${name} is out of play (${titleOf(status).toLowerCase()}).`;
}

export const refused = defineEvent<{ reason: string }>({
  id: "refused",
  tone: "quiet",
  say: ({ reason }) => reason,
});

/** Runs a rule. If it refuses, takes back what it did and returns the reason. */
export function attempt(campaign: Campaign, rule: () => void): string | undefined {
  const takeBack = campaign.checkpoint();
  try {
    rule();
    return undefined;
  } catch (signal) {
    if (!(signal instanceof Refusal)) throw signal;
    takeBack();
    return signal.reason;
  }
}
