import { changesBetween } from "../engine/changes.js";
import { passTime } from "../engine/clock.js";
import { seededDice } from "../engine/dice/seeded.js";
import { same } from "../engine/json.js";
import { perform } from "../engine/perform.js";
import { lastStop } from "../games/common/adventures/cues.js";
import { commonMechanics } from "../games/common/index.js";
import { campaignOf } from "../games/index.js";
import { tried } from "./monkey.js";

const REMEMBERED = 40;

/** As a GM does after each of their own events that stops the clock. */
function letTheRestPass(before, after) {
  for (let stop = before.get(lastStop); after.get(lastStop) !== stop; ) {
    stop = after.get(lastStop);
    after.timeOwed = stop.early;
    passTime(after, "table");
  }
}

/** Corners that chance alone seldom reaches: who and what stands ready in each game, and steps that set them off. */
export const CORNERS = {
  d20: {
    setup: [
      { do: "character.add", name: "Edge", wis: 13, depravity: 20, depravityRow: 2, depravitySymptoms: 3 },
      { do: "character.add", name: "Lapsed", calling: "paladin", depravity: 6, depravityRow: 1 },
      { do: "place.add", name: "Manse", haunting: { dc: 11 }, haunted: true },
    ],
    steps: [
      { do: "enter", place: "Manse" },
      { do: "rest", who: "Edge", for: "2 days" },
      { do: "encounter.start", surprised: "Edge" },
      { do: "character.edit", who: "Edge", wis: 12 },
      { do: "spell.cast", who: "Lapsed" },
    ],
  },
  true20: {
    setup: [
      { do: "character.add", name: "Saint", coreAbility: "Higher Purpose", powers: ["Purifying Light"] },
    ],
    steps: [
      { do: "light.ward", adept: "Saint" },
      { do: "ritual.zombie", ritualist: "Saint", corpse: "Jack", roundByRound: true },
      { do: "sanity.save", who: "Saint", kind: "fear", difficulty: 20 },
      { do: "corruption.gain", who: "Saint" },
    ],
  },
};

const partsChanged = (was, now) =>
  changesBetween(was.state.parts, now.state.parts).map(({ path }) => `part ${path[0]}`);

const holdsState = ({ kinds = [] }) => kinds.some(({ of }) => of !== "event");

/**
 * Plays at random, and keeps count of which mechanics have met. Two meet when one acts on a character, or their
 * place, while the other has a hold there. It returns to the worlds and the steps that the unmet pairs need.
 */
export class Matchmaker {
  met = new Set();
  /** By mechanic: worlds in which it has a hold, and steps that have made it act. */
  worlds = new Map();
  steps = new Map();

  constructor(
    readonly opening,
    readonly monkey,
    seed,
  ) {
    const { mechanics } = campaignOf(opening).rulebook;
    this.dice = seededDice(seed);
    this.world = opening;
    this.mechanics = mechanics.filter(
      (each) =>
        (each.kinds || each.actions) &&
        !commonMechanics.includes(each) &&
        !["roster", "gazetteer", "houseRules"].includes(each.id),
    );
    this.owners = new Map(
      this.mechanics.flatMap(({ id, kinds = [], actions = [] }) => [
        ...kinds.map((kind) => [`${kind.of} ${kind.id}`, id]),
        ...actions.map((action) => [`action ${action.id}`, id]),
      ]),
    );
    this.pairs = this.mechanics.flatMap((a, index) =>
      this.mechanics.slice(index + 1).flatMap((b) => (holdsState(a) || holdsState(b) ? [[a.id, b.id]] : [])),
    );
  }

  get unmet() {
    return this.pairs.filter((pair) => !this.met.has(pair.join()));
  }

  /** Does one step. Returns it with the campaign before and after, unless it was refused or made no sense. */
  play() {
    const step = this.steered() ?? this.monkey.step(this.world);
    const [before, after] = [campaignOf(this.world), campaignOf(this.world, this.dice)];
    let isRefused = true;
    tried(() => {
      if (perform(after, step)) return;
      letTheRestPass(before, after);
      isRefused = false;
    });
    if (isRefused) return undefined;
    this.note(step, before, after);
    this.world = after.party.length && after.characters.length < 10 ? after.world : this.opening;
    return { step, before, after };
  }

  steered() {
    const { monkey } = this;
    const corner = monkey.chance(15) && monkey.pick(CORNERS[this.world.game]?.steps ?? []);
    if (corner) return corner;
    if (monkey.chance(2)) this.world = this.opening;
    if (monkey.chance(50)) return undefined;
    const { unmet } = this;
    const pair = monkey.pick(unmet.length ? unmet : this.pairs);
    const [holder, actor] = monkey.chance(50) ? pair : pair.toReversed();
    const world = monkey.pick(this.worlds.get(holder) ?? []);
    this.world = world ?? this.world;
    // A mechanic that has had no hold yet is first given the chance of one.
    const wanted = world ? actor : holder;
    const known = monkey.chance(50) && monkey.pick(this.steps.get(wanted) ?? []);
    return (
      known ||
      monkey.stepOf(
        this.world,
        this.mechanics.find(({ id }) => id === wanted),
      )
    );
  }

  note(step, before, after) {
    const own = this.owners.get(`action ${step.do}`);
    for (const was of before.characters) {
      const now = after.characters.find(({ id }) => id === was.id);
      if (!now) continue;
      const events = after.events.filter(({ who }) => who === now.id || who === null);
      const touched = [
        ...events.map(({ kind }) => `event ${kind}`),
        ...partsChanged(was, now),
        ...(was.place && was.place.id === now.place?.id ? partsChanged(was.place, now.place) : []),
      ];
      const acting = new Set(
        [events.length && own, ...touched.map((name) => this.owners.get(name))].filter(Boolean),
      );
      for (const actor of acting) {
        this.keep(this.steps, actor, step);
        for (const holder of this.holdsOn(was)) this.met.add(`${actor},${holder}`).add(`${holder},${actor}`);
      }
    }
    for (const holder of new Set(after.party.flatMap((each) => this.holdsOn(each)))) {
      this.keep(this.worlds, holder, after.world);
    }
  }

  /** The mechanics with a timer running, or a part that is not as it began, on a character or around them. */
  holdsOn({ state, place, campaign }) {
    return [state, campaign.state, ...(place ? [place.state] : [])].flatMap(({ parts, timers }) =>
      [
        ...timers.map(({ kind }) => `timer ${kind}`),
        ...Object.keys(parts).flatMap((id) =>
          same(parts[id], campaign.rulebook.part(id).initial) ? [] : `part ${id}`,
        ),
      ].flatMap((name) => this.owners.get(name) ?? []),
    );
  }

  keep(memory, id, item) {
    const items = memory.get(id) ?? [];
    items[items.length < REMEMBERED ? items.length : this.monkey.between(0, REMEMBERED - 1)] = item;
    memory.set(id, items);
  }
}
