import type { Campaign } from "../campaign.js";
import { type Formula, parseFormula } from "../dice/notation.js";
import { type Duration, HOUR, MINUTE, parseDuration, timeOfDay } from "../duration.js";
import { BadInput } from "../errors.js";
import { plainMinus, quoted } from "../words.js";
import type { Field, Wording } from "./field.js";

function textOf(raw: unknown, label: string): string {
  if (typeof raw === "object") throw new BadInput(`${label} takes a single value, not ${quoted(raw)}.`);
  return String(raw).trim();
}

interface NumberSpec extends Wording {
  readonly min?: number;
  readonly max?: number;
  /** Allows `0.5` and `1/2`. */
  readonly fractions?: boolean;
}

export function number({ min = -999, max = 999, fractions = false, ...wording }: NumberSpec): Field<number> {
  const { label } = wording;
  return {
    ...wording,
    shape: () => ({ kind: "number", min, max, fractions }),
    read(raw) {
      const [, above, below = 1] =
        /^([+-]?\d*\.?\d+)(?:\/(\d+))?\s*%?$/.exec(plainMinus(textOf(raw, label))) ?? [];
      const value = Number(above) / Number(below);
      if (!Number.isFinite(value) || !(fractions || Number.isInteger(value))) {
        throw new BadInput(`${label} must be a ${fractions ? "" : "whole "}number, not ${quoted(raw)}.`);
      }
      if (value < min || value > max)
        throw new BadInput(`${label} must be from ${min} to ${max}, not ${value}.`);
      // Adding zero turns -0 into 0.
      return value + 0;
    },
  };
}

export function dice(wording: Wording): Field<Formula> {
  return checkedText(wording, "dice", parseFormula);
}

export function duration(wording: Wording): Field<Duration> {
  return checkedText(wording, "duration", parseDuration);
}

function checkedText(
  wording: Wording,
  kind: "dice" | "duration",
  check: (text: string) => unknown,
): Field<string> {
  return {
    ...wording,
    shape: () => ({ kind }),
    read(raw, campaign) {
      const written = plainMinus(text(wording).read(raw, campaign));
      check(written);
      return written;
    },
  };
}

/** An hour of the day, read as `23:40`. */
export function time(wording: Wording): Field<string> {
  return {
    ...wording,
    shape: () => ({ kind: "time" }),
    read(raw) {
      const written = textOf(raw, wording.label).toLowerCase().replace("midnight", "0").replace("noon", "12");
      const [, hour, minute = 0, half] =
        /^(\d\d?)(?:[:.h]([0-5]\d))?\s*(?:([ap])\.?m\.?)?$/.exec(written) ?? [];
      if (!(Number(hour) <= (half ? 12 : 24))) {
        throw new BadInput(`${quoted(raw)} is not a time of day. Try "23:40" or "9 pm".`);
      }
      const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
      return timeOfDay(hours * HOUR + Number(minute) * MINUTE);
    },
  };
}

export function flag(wording: Wording): Field<boolean> {
  return {
    initial: false,
    ...wording,
    shape: () => ({ kind: "flag" }),
    read(raw) {
      const written = textOf(raw, wording.label);
      if (/^(true|yes|y|on|1)$/i.test(written)) return true;
      if (/^(false|no|n|off|0)$/i.test(written)) return false;
      throw new BadInput(`${wording.label} must be yes or no, not ${quoted(raw)}.`);
    },
  };
}

interface TextSpec extends Wording {
  /** Paragraphs, up to 10,000 characters. Otherwise a line, up to 200. */
  readonly long?: boolean;
  /** Another limit, in characters. */
  readonly most?: number;
  suggestions?(campaign: Campaign): readonly string[];
}

export function text({ long = false, most, suggestions, ...wording }: TextSpec): Field<string> {
  const limit = most ?? (long ? 10_000 : 200);
  return {
    ...wording,
    shape: (campaign) => ({ kind: "text", long, suggestions: suggestions?.(campaign) ?? [] }),
    read(raw) {
      const written = textOf(raw, wording.label);
      if (written.length > limit)
        throw new BadInput(`${wording.label} is too long. The limit is ${limit} characters.`);
      // Control characters would act on a terminal that prints the text.
      return written.replace(long ? /(?![\n\t])\p{Cc}/gu : /\p{Cc}/gu, long ? "" : " ");
    },
  };
}
