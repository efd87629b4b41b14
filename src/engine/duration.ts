import { type Formula, parseFormula } from "./dice/notation.js";
import { BadInput } from "./errors.js";
import { counted, quoted } from "./words.js";

export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

const LONGEST = 10 * YEAR;

/** `3 rounds`, `1d4 hours`, `2h30m`. */
export type Duration = string;

const UNITS: readonly [seconds: number, spelling: RegExp][] = [
  [1, /^s(ec(ond)?s?)?$/],
  [ROUND, /^r(n?ds?|ounds?)?$/],
  [MINUTE, /^m(in(ute)?s?)?$/],
  [HOUR, /^h(rs?|ours?)?$/],
  [DAY, /^d(ays?)?$/],
  [WEEK, /^w(ks?|eeks?)?$/],
  [MONTH, /^mo(nths?)?$/],
  [YEAR, /^y(rs?|ears?)?$/],
];

// `1d4h` is four-sided hours. A day and four hours is `1d 4h`.
const SPAN = /\s*(\d*d\d+(?:\s*[+-]\s*\d+)?|\d+(?:\.\d+)?)\s*([a-z]+)(?:,|\s+and\b)?/gy;

/** A count of some unit, where the count may be dice. */
export interface Span {
  readonly count: Formula | number;
  readonly unit: number;
}

/** `round` is the seconds in one of this game's rounds. */
export function parseDuration(duration: Duration, round: number = ROUND): Span[] {
  const text = duration.trim().toLowerCase();
  const matches = [...text.matchAll(SPAN)];
  const spans = matches.flatMap(([, count = "", spelt = ""]) => {
    const unit = UNITS.find(([, spelling]) => spelling.test(spelt))?.[0];
    return unit
      ? [{ count: count.includes("d") ? count : Number(count), unit: unit === ROUND ? round : unit }]
      : [];
  });
  if (!text || spans.length < matches.length || matches.map(([all]) => all).join("") !== text) {
    throw new BadInput(
      `${quoted(duration)} is not a length of time. Try "3 rounds", "1d4 hours" or "2h30m".`,
    );
  }
  if (longestOf(spans) > LONGEST) {
    throw new BadInput(`${quoted(duration)} is too long. The limit is 10 years.`);
  }
  return spans;
}

/** In seconds, with every die at its highest. */
export function longestOf(spans: readonly Span[]): number {
  const most = (count: Span["count"]): number =>
    typeof count === "number" ? count : parseFormula(count).most;
  return spans.reduce((sum, { count, unit }) => sum + most(count) * unit, 0);
}

function inUnits(seconds: number): string[] {
  const words: string[] = [];
  let rest = seconds;
  for (const [name, unit] of Object.entries({
    day: DAY,
    hour: HOUR,
    minute: MINUTE,
    round: ROUND,
    second: 1,
  })) {
    if (rest >= unit) words.push(counted(Math.floor(rest / unit), name));
    rest %= unit;
  }
  return words.length ? words : ["0 rounds"];
}

/** Exact, for a step to wait. */
export function asDuration(seconds: number): Duration {
  return inUnits(seconds).join(" ");
}

/** For reading: `2 days 3 hours`, `4 rounds`. Two units at most, and past an hour no rounds. */
export function spelledOut(seconds: number): string {
  return inUnits(seconds > HOUR ? seconds - (seconds % MINUTE) : seconds)
    .slice(0, 2)
    .join(" ");
}

/** `23:40`, from seconds on the clock. */
export function timeOfDay(seconds: number): string {
  const minutes = Math.floor((seconds % DAY) / MINUTE);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** Seconds since midnight, from `23:40`. */
export function secondsIntoDay(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return hours * HOUR + minutes * MINUTE;
}

/** Seconds until the clock next shows `time`: a whole day if it does so now. */
export function untilNext(time: string, now: number): number {
  return DAY - ((now - secondsIntoDay(time) + DAY) % DAY);
}
