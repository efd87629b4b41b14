import {
  ACTIVE,
  BadInput,
  type Campaign,
  defineEvent,
  type Holder,
  refuse,
  type Topic,
  together,
} from "../../engine/index.js";
import { same } from "../../engine/json.js";
import { statusesIn } from "../../engine/mechanic.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { withReprieve } from "../common/reprieve.js";
import { recheck } from "../common/scores.js";
import type { Alarm } from "./alarm.js";
import type { Compiled } from "./compile.js";
import { settle } from "./entry.js";
import { LIMITS } from "./grammar.js";
import { OWN } from "./kinds.js";
import type { RuleSet, Trigger } from "./rule-set.js";
import { ruleSets } from "./shelf.js";
import { begin } from "./triggers.js";

export interface Rules {
  readonly rulebook: Rulebook;
  readonly compiled: readonly Compiled[];
}

/** A campaign's rules with these sets laid over its game. Throws `BadInput` whose path starts at a set's index. */
export type RulesWith = (sets: readonly RuleSet[]) => Rules;

export const setChanged = defineEvent<{ name: string; how: "added" | "changed" | "removed" }>({
  id: "ruleset.changed",
  say: ({ name, how }) => `The rule set “${name}” is ${how}.`,
});

function topicsOf(compiled: readonly Compiled[]): Topic[] {
  return compiled.flatMap(({ pieces }) => pieces.voices.map(({ topic }) => topic));
}

function timingOf({ for: whose, when, every, after, at, waits }: Trigger): unknown {
  return [whose, when, every, after, at, waits].map((each) => each ?? null);
}

/** Puts `set` in the place of `old`. Without `old` it is added, and without `set` that one is removed. */
export function exchange(campaign: Campaign, rulesWith: RulesWith, old?: RuleSet, set?: RuleSet): void {
  if (same(old, set)) refuse("Nothing would change.");
  const before = campaign.get(ruleSets).sets;
  const others = before.filter((each) => each !== old);
  if (others.length >= LIMITS.sets) throw new BadInput(`A campaign holds at most ${LIMITS.sets} rule sets.`);
  try {
    // Tried last, so that any clash is laid at its door.
    if (set) rulesWith([...others, set]);
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, ["set", ...error.path.slice(1)]) : error;
  }
  const sets = old
    ? before.flatMap((each) => (each === old ? (set ?? []) : each))
    : [...before, set as RuleSet];
  const { rulebook, compiled } = rulesWith(sets);
  const pieces = compiled[sets.indexOf(set as RuleSet)]?.pieces;
  const isRetimed = ({ written }: Alarm): boolean =>
    !old?.triggers?.some((each) => each.name === written.name && same(timingOf(each), timingOf(written)));
  const statuses = statusesIn(rulebook.mechanics).map(({ id }) => id);
  const lapsed = statusesIn(campaign.rulebook.mechanics).filter(({ id }) => !statuses.includes(id));

  campaign.record(setChanged, {
    name: ((set ?? old) as RuleSet).name,
    how: old ? (set ? "changed" : "removed") : "added",
  });
  const adopt = (holder: Holder): void => {
    dropStrays(holder, compiled);
    if (pieces) {
      settle(pieces, holder);
      begin(pieces, holder, isRetimed);
    }
    holder.state = { ...holder.state, timers: holder.state.timers.toSorted(rulebook.firingOrder) };
  };
  const former = campaign.rulebook;
  const live = topicsOf(compiled).map(({ id }) => id);
  const retired = [...campaign.get(ruleSets).retired, ...topicsOf(rulesWith(before).compiled)];
  campaign.set(ruleSets, { sets, retired: retired.filter(({ id }) => !live.includes(id)) });
  campaign.rulebook = rulebook;
  adopt(campaign);
  together(campaign.characters, (character) => {
    // Whether they were doomed is asked of the old rules, and whether they are spared of the new.
    campaign.rulebook = former;
    withReprieve(character, () => {
      campaign.rulebook = rulebook;
      if (lapsed.some(({ id }) => id === character.status)) character.become(ACTIVE);
      adopt(character);
    });
    if (character.inPlay) recheck(character);
  });
}

/** Takes away the values and timers that no set now gives this holder. */
function dropStrays(holder: Holder, compiled: readonly Compiled[]): void {
  const isPersonal = holder !== holder.campaign;
  const wanted = new Set(
    compiled.flatMap(({ pieces: { gauges, triggers, conditions } }) => [
      ...gauges.flatMap((each) => (each.isPersonal === isPersonal ? each.part.id : [])),
      ...triggers.flatMap((each) =>
        each.isPersonal === isPersonal && !each.written.when ? each.timer.id : [],
      ),
      ...conditions.map(({ timer }) => timer.id),
    ]),
  );
  const stays = (id: string): boolean => !id.startsWith(OWN) || wanted.has(id);
  const { state } = holder;
  holder.state = {
    ...state,
    parts: Object.fromEntries(Object.entries(state.parts).filter(([id]) => stays(id))),
    timers: state.timers.filter(({ kind }) => stays(kind)),
  };
}
