import {
  type Campaign,
  type Character,
  choice,
  counted,
  defineEvent,
  dice,
  type Formula,
  flag,
  type HouseRule,
  number,
  optional,
  ROUND,
  type Topic,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { inflict } from "../conditions/conditions.js";
import { savingThrow } from "../creature/checks.js";
import { modifierOf } from "../creature/scores.js";
import { absorb } from "./absorbers.js";
import { isSusceptible, pointsOf, RESISTED_BY, setPoints, TAINT } from "./taint.js";
import { type TaintTrack, TRACKS } from "./thresholds.js";

export interface Exposure {
  readonly track: TaintTrack;
  readonly amount: Formula;
  /** Left out, there is no save. */
  readonly dc?: number;
  /** The most points taken on a passed save. None, if left out. */
  readonly onSave?: number;
}

export const EXPOSURE_FIELDS = {
  track: choice({ label: "Kind of taint", options: TRACKS, initial: "corruption" }),
  amount: dice({ label: "Points", help: "Usually 1. Great evil gives 1d3 or 1d4.", initial: "1" }),
  dc: optional(
    number({
      label: "Save DC",
      help: "20 is typical, and 25 or 30 dire. Blank for no save.",
      min: 0,
      max: 99,
    }),
  ),
  onSave: number({
    label: "Most points on a save",
    help: "Usually 1 where dice are rolled.",
    min: 0,
    initial: 0,
  }),
};

export const gained = defineEvent<{ track: TaintTrack; points: number; total: number; source?: string }>({
  id: "d20.taint.gained",
  topic: TAINT,
  tone: "harm",
  say: ({ track, points, total, source }, name) =>
    `${name} gains ${counted(points, "point")} of ${track}${source ? ` from ${source}` : ""}, and has ${total}.`,
  felt: ({ track }, name) =>
    track === "corruption"
      ? `Something cold settles into ${name}'s flesh.`
      : `A thought that is not ${name}'s own makes itself at home.`,
});

/** The one way in which taint is given: items absorb, the save is made, and too much at once overwhelms. */
export function exposeToTaint(
  character: Character,
  exposure: Exposure,
  source?: string,
  topic?: Topic,
): void {
  const { track, amount, dc, onSave = 0 } = exposure;
  if (!character.inPlay || !isSusceptible(character, track)) return;
  const left = absorb(character, Math.max(0, character.roll(amount, `Points of ${track}`)));
  const save = left > 0 && dc !== undefined && savingThrow(character, RESISTED_BY[track].save, dc, track);
  const saved = save && character.check(topic ? { ...save, topic } : save);
  const points = saved ? Math.min(left, onSave) : left;
  if (points) character.goOn(take, track, points, source);
}

/** A single point. A clock or a spell brings its save, and not the GM, so the save gives the taint away. */
export function riskAPoint(character: Character, track: TaintTrack, dc: number, source?: string): void {
  exposeToTaint(character, { track, amount: "1", dc }, source, TAINT);
}

function take(character: Character, track: TaintTrack, points: number, source?: string): void {
  const total = pointsOf(character, track) + points;
  setPoints(character, track, total);
  character.record(gained, { track, points, total, source });
  character.goOn(bear, track, points);
}

function bear(character: Character, track: TaintTrack, points: number): void {
  recheck(character);
  if (character.inPlay) character.goOn(overload, track, points);
}

function overload(character: Character, track: TaintTrack, points: number): void {
  const { ability, save, reelsMildly, reelsBadly } = RESISTED_BY[track];
  if (points <= modifierOf(character, ability)) return;
  const rush = savingThrow(character, save, 15 + points, `the rush of ${track}`);
  const condition = character.check({ ...rush, topic: TAINT }) ? reelsMildly : reelsBadly;
  inflict(character, condition, ROUND * character.roll("1d4", `Rounds ${condition}`), "taint");
}

export const gentleFirstDay: HouseRule<boolean> = {
  id: "taintDailySaveFrom10",
  field: flag({ label: "Daily taint saves start at DC 10", help: "Otherwise the first is DC 15." }),
};

/** For the save at the end of this many days in a row near a source of taint. */
export function dailyDc(campaign: Campaign, day: number): number {
  return 10 + 5 * (campaign.houseRule(gentleFirstDay) ? day - 1 : day);
}
