import type { Campaign } from "../../engine/campaign.js";
import { Character } from "../../engine/character.js";
import { holdersOf } from "../../engine/clock.js";
import { parseFormula } from "../../engine/dice/notation.js";
import type { DiceSource } from "../../engine/dice/source.js";
import { DAY } from "../../engine/duration.js";
import type { EventKind } from "../../engine/events.js";
import type { Holder } from "../../engine/holder.js";
import type { Place } from "../../engine/place.js";
import type { Status, World } from "../../engine/world.js";
import { campaignOf } from "../../games/index.js";
import { Cell, cached } from "./cells.js";
import type { Ledger } from "./ledger.js";
import type { Fork } from "./nodes.js";
import { facesOf, totalsOf } from "./outcomes.js";
import { Inexact } from "./signals.js";
import { Tree } from "./tree.js";
import { watchParts } from "./watch-parts.js";
import { WatchedTimers } from "./watch-timers.js";

/** A holder, with the cells that the clock needs. */
export interface Watched {
  readonly holder: Holder;
  readonly timers: WatchedTimers;
  readonly status?: Cell<Status>;
}

export interface WatchedCampaign {
  readonly campaign: Campaign;
  /** In the order in which their timers fire. */
  readonly holders: readonly Watched[];
  /** Seconds since midnight. */
  readonly hour: Cell<number>;
}

/**
 * A campaign on which the games' own rules run unchanged, while all that they read, write and roll goes
 * through the ledger. Whatever would get past it makes the forecast inexact, never wrong.
 */
export function watchedCampaign(world: World, ledger: Ledger, choose: DiceSource["choose"]): WatchedCampaign {
  const campaign = campaignOf(world, {
    face: (die) => ledger.running.roll(() => facesOf(die)),
    choose,
    flavour: () => 0,
  });
  const hour = new Cell("hour", null, world.now % DAY);
  const holders = holdersOf(campaign).map((holder, index) => watchHolder(holder, `${index}`, hour, ledger));
  for (const name of ["characters", "places"] as const) {
    const all = campaign[name];
    Object.defineProperty(campaign, name, { get: () => all, set: reshaped });
  }
  Object.defineProperties(campaign, {
    now: { get: () => ledger.whole(hour) },
    events: { get: unfollowed },
    checkpoint: { value: () => ledger.running.checkpoint() },
    thenWait: {
      value(seconds: number) {
        ledger.running.owed = Math.max(ledger.running.owed, seconds);
      },
    },
  });
  return { campaign, holders, hour };
}

function watchHolder(holder: Holder, prefix: string, hour: Cell<number>, ledger: Ledger): Watched {
  const character = holder instanceof Character ? holder : undefined;
  const owner = character?.id ?? null;
  const timers = new WatchedTimers(holder, `${prefix}/timers`, owner, ledger);
  const status = character && new Cell(`${prefix}/status`, owner, character.state.status);
  const place = character && new Cell(`${prefix}/place`, owner, character.state.place);
  const parts = watchParts(holder, prefix, owner, ledger);
  const now = holder === holder.campaign ? hour : undefined;
  watchState(holder, parts, timers, { status, place, now } as Record<string, Cell | undefined>, ledger);
  watchLuck(holder, ledger);
  return { holder, timers, status };
}

/** For the rules that go to `state` itself. Only the fields that have cells may change. */
function watchState(
  holder: Holder,
  parts: object,
  timers: WatchedTimers,
  cells: Readonly<Record<string, Cell | undefined>>,
  ledger: Ledger,
): void {
  const state: Record<string, unknown> = { ...holder.state, parts };
  Object.defineProperty(state, "timers", { get: () => timers.whole() });
  for (const [field, cell] of Object.entries(cells)) {
    if (cell) Object.defineProperty(state, field, { get: () => ledger.whole(cell) });
  }
  Object.defineProperty(holder, "state", {
    get: () => state,
    set(next: Record<string, unknown>) {
      for (const [field, data] of Object.entries(next)) {
        if (data !== state[field]) replace(cells[field] ?? reshaped(), data, ledger);
      }
    },
  });
  Object.assign(Reflect.get(holder, "keeper"), {
    fact: (name: string) => state[name],
    aspect: (name: string, of: (data: unknown) => unknown) => of(state[name]),
    setFact: (name: string, data: unknown) =>
      data === state[name] || replace(cells[name] ?? reshaped(), data, ledger),
  });
  const { status, place } = cells;
  if (!status || !place) return;
  Object.assign(holder, {
    become: (data: Status) => replace(status, data, ledger),
    standIn: (where?: Place) => replace(place, where?.id ?? null, ledger),
  });
}

function replace(cell: Cell, data: unknown, ledger: Ledger): void {
  ledger.edit(cell.editor(`= ${JSON.stringify(data)}`, () => data));
}

type Question = (holder: Holder, ...args: unknown[]) => unknown;

function watchLuck(holder: Holder, ledger: Ledger): void {
  const formulas = new Map<string, Fork<number>[]>();
  const questions = new Map<Question, Map<string, Tree>>();
  const treeFor = (question: Question, args: unknown[]): Tree =>
    new Tree(ledger, () => {
      const answer = question(holder, ...args);
      if (ledger.running.edits.length)
        throw new Error(`${question.name} is consulted, so it may change nothing.`);
      return answer;
    });
  Object.assign(holder, {
    record({ tone }: EventKind) {
      if (tone === "harm") ledger.running.harms++;
    },
    roll(formula: string) {
      const totals = cached(formulas, formula, () => totalsOf(parseFormula(formula), ledger.meter));
      return totals.length > 1 ? ledger.running.roll(() => totals) : totals[0]?.result;
    },
    consult(question: Question, ...args: unknown[]) {
      const trees = cached(questions, question, () => new Map<string, Tree>());
      const tree = cached(trees, JSON.stringify(args), () => treeFor(question, args));
      return ledger.running.consult(tree);
    },
  });
}

function unfollowed(): never {
  throw new Inexact("A rule looks back at what has just happened.");
}

function reshaped(): never {
  throw new Inexact("A step adds, removes or renames something, or changes a house rule.");
}
