import { within } from "../../engine/errors.js";
import { campaignOf } from "../../games/index.js";
import type { Plan } from "../plan.js";
import { type Findings, type Moment, Tally } from "../tally.js";
import { Ledger } from "../traced/ledger.js";
import { Coupled, Meter, Needed } from "../traced/signals.js";
import { Group } from "./group.js";

/** A chance that is lost in the rounding of the others. */
const UNNOTICED = 1e-14;

export interface ExactFindings extends Findings {
  /** A die that the whole party shares ties their fortunes together, so `anyoneLost` is only a first guess. */
  readonly entangled: boolean;
}

/**
 * Counts every way that the plan can go. It begins by hoping that each character can be followed alone and that
 * no tally or long timer matters, and starts again with fewer hopes whenever a rule shows otherwise. Throws `Inexact`.
 */
export function exactly(plan: Plan, budget: number): ExactFindings {
  const meter = new Meter(budget);
  const needed = new Set<string>();
  const everyone = Object.values(plan.world.characters).map(({ id }) => [id]);
  let parties = everyone.length ? everyone : [[]];
  for (;;) {
    try {
      const groups = parties.map((ids) => {
        const hopes = { needed, horizon: plan.horizon, asides: ids.length > 1 };
        return new Group(plan, new Ledger(meter, ids, hopes));
      });
      return follow(plan, groups);
    } catch (signal) {
      if (signal instanceof Needed) needed.add(signal.cell);
      else if (signal instanceof Coupled) parties = joined(parties, signal.characters);
      else throw signal;
      meter.release();
    }
  }
}

function joined(parties: readonly number[][], characters: readonly number[]): number[][] {
  const touched = parties.filter((ids) => ids.some((id) => characters.includes(id)));
  return [...parties.filter((ids) => !touched.includes(ids)), touched.flat()];
}

function follow(plan: Plan, groups: readonly Group[]): ExactFindings {
  const moments: Moment[] = [];
  let [seconds, mostAtRisk] = [0, 0];
  const { rulebook } = campaignOf(plan.world);
  plan.beats.forEach(({ step, path, marked }, index) => {
    within(path, () => {
      for (const group of groups) group.applyRule(step);
      if (groups.length > 1 && rulebook.action(step.do).perCharacter) shareTime(groups);
      seconds += expectedSeconds(groups[0] as Group);
      for (const group of groups) group.passTime();
    });
    assertApart(groups);
    plan.onProgress({ method: "exact", done: (index + 1) / plan.beats.length });
    if (!marked) return;
    const lost = new Map<string, number>();
    const risks = groups.map((group) => group.risk(lost));
    mostAtRisk = Math.max(mostAtRisk, risks.filter(Boolean).length);
    moments.push({
      seconds,
      lost,
      anyoneLost: risks.reduce((any, risk) => any + (1 - any) * risk, 0),
      harms: groups.reduce((sum, { harms }) => sum + harms.own, groups[0]?.harms.shared ?? 0),
    });
  });
  const tally = new Tally();
  for (const group of groups) group.answer(tally);
  assertApart(groups);
  return { tally, moments, entangled: mostAtRisk > 1 && groups.some(({ ledger }) => ledger.sharedLuck) };
}

function assertApart(groups: readonly Group[]): void {
  for (const { ledger } of groups) {
    for (const other of groups) if (other.ledger !== ledger) ledger.assertApartFrom(other.ledger);
  }
}

function chanceOwing({ owing }: Group, seconds: number): number {
  return owing.get(seconds)?.total ?? 0;
}

function expectedSeconds(group: Group): number {
  const lengths = [...group.owing.keys()];
  if (lengths.length === 1) return lengths[0] as number;
  return lengths.reduce((sum, seconds) => sum + seconds * chanceOwing(group, seconds), 0);
}

/**
 * One character's rest passes time for everyone. The groups stay apart if it takes one length of time, and either
 * somebody is sure to take it or nobody would notice that it was not taken.
 */
function shareTime(groups: readonly Group[]): void {
  const [seconds, ...others] = new Set(groups.flatMap(({ owing }) => [...owing.keys()].filter(Boolean)));
  if (seconds === undefined) return;
  const idle = groups.map((group) => chanceOwing(group, 0));
  const nobodyTakesIt = idle.reduce((all, chance) => all * chance, 1);
  const isNoticed = groups.some(
    (group, index) => (nobodyTakesIt * group.chanceOfMissingTime()) / (idle[index] || 1) > UNNOTICED,
  );
  if (others.length || isNoticed) throw new Coupled(groups.flatMap(({ ledger }) => ledger.members));
  for (const group of groups) group.owe(seconds);
}
