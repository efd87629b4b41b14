import {
  BadInput,
  findNamed,
  longestOf,
  loosely,
  parseDuration,
  parseFormula,
  plainMinus,
  quoted,
  titleOf,
  YEAR,
} from "../../engine/index.js";
import type { Amount, Input, Named } from "./rule-set.js";
import { holderIn, type Run, type Site, type Source } from "./scope.js";

const LARGEST = 1_000_000;
const MOST_DICE = 100;

const TOKEN =
  /\s*(\d*d(?:\d+|%)(?![\p{L}\p{N}])|\d+|\p{L}[\p{L}\p{N}]*(?:[.-]\p{L}[\p{L}\p{N}]*|-\d+(?=[.-]\p{L}))*|\S)/giuy;

const DICE = /^\d*d(\d+|%)$/i;

const FUNCTIONS: Readonly<Record<string, (...values: number[]) => number>> = {
  highest: Math.max,
  lowest: Math.min,
};

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  x: (a, b) => a * b,
  "/": (a, b) => (b ? Math.floor(a / b) : 0),
};

export function labelOf({ name, label }: Named): string {
  return (
    label ?? titleOf(name.replaceAll(".", " ").replace(/(?<=\p{Ll})\p{Lu}/gu, (up) => ` ${up.toLowerCase()}`))
  );
}

export function named<Item extends Named>(items: readonly Item[], name: unknown, noun: string): Item {
  return findNamed(items, name, noun, (item) => (item.label ? [item.name, item.label] : [item.name]));
}

/** How an amount's dice are asked for. Left out, it may have none. */
export interface Rolling {
  readonly label: string;
  /** The character's player rolls them. */
  readonly ofCheck?: boolean;
}

/** Sums, products and brackets of numbers, dice and names. It is parsed here, and never handed to JavaScript. */
export function amountOf(amount: Amount, site: Site, rolling?: Rolling): Run<number> {
  const written = plainMinus(String(amount)).replaceAll("×", "*").replaceAll("÷", "/").trim();
  const tokens = [...written.matchAll(TOKEN)].map(([, token = ""]) => token);
  let diceSoFar = 0;
  const complain = (): never => {
    const where = tokens.length ? `at ${quoted(tokens[0])}` : "at its end";
    throw new BadInput(`${quoted(amount)} cannot be read ${where}. Try "2", "1d6 + 1" or "pow / 5".`);
  };
  const took = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());
  const mayRoll = (): Rolling => {
    if (!rolling) throw new BadInput(`${quoted(amount)} has dice, and nothing can be rolled here.`);
    return rolling;
  };
  const chain = (signs: string, operand: () => Run<number>): Run<number> => {
    let left = operand();
    while (tokens[0] && signs.includes(tokens[0])) {
      const [first, operate, second] = [left, OPERATIONS[tokens.shift() as string], operand()];
      left = (scope) => bounded(operate?.(first(scope), second(scope)) ?? 0);
    }
    return left;
  };
  const sum = (): Run<number> => chain("+-", () => chain("*x/", term));
  const closed = <Inner>(inner: Inner): Inner => (took(")") ? inner : complain());

  function term(): Run<number> {
    if (took("+")) return term();
    if (took("-")) {
      const negated = term();
      return (scope) => 0 - negated(scope);
    }
    if (took("(")) return closed(sum());
    if (!/^[\p{L}\d]/u.test(tokens[0] ?? "")) complain();
    const token = tokens.shift() as string;
    if (/^\d+$/.test(token)) {
      const { bonus } = parseFormula(token);
      return () => bonus;
    }
    if (DICE.test(token)) {
      const { label, ofCheck } = mayRoll();
      diceSoFar += parseFormula(token).dice.length;
      if (diceSoFar > MOST_DICE) throw new BadInput(`${quoted(amount)} has more than ${MOST_DICE} dice.`);
      return (scope) => holderIn(scope).roll(token, label, ofCheck);
    }
    if (took("(")) {
      const name = findNamed(Object.keys(FUNCTIONS), token, "function", (each) => [each]);
      const values = [sum()];
      while (took(",")) values.push(sum());
      return closed((scope) => FUNCTIONS[name]?.(...values.map((value) => value(scope))) ?? 0);
    }
    const found = named<Input | Source>([...site.locals.values(), ...site.sources], token, "number");
    if ("read" in found) {
      if (found.isPersonal) assertPersonal(site, `"${found.name}"`);
      return found.read;
    }
    const { name, type } = found;
    if (type === "choice" || type === "duration") throw new BadInput(`"${name}" is a ${type}, not a number.`);
    if (type !== "dice") return ({ values }) => Number(values[name] ?? 0);
    const { label, ofCheck } = mayRoll();
    return (scope) => holderIn(scope).roll(String(scope.values[name]), label, ofCheck);
  }

  const whole = sum();
  return tokens.length ? complain() : whole;
}

/** Adding 0 turns -0 into 0, which would otherwise be another state. */
function bounded(value: number): number {
  return Math.max(-LARGEST, Math.min(LARGEST, value)) + 0;
}

export function assertPersonal({ isPersonal }: Site, what: string): void {
  if (isPersonal) return;
  throw new BadInput(
    `${what} needs a character, and this rule is the party's. Put it under "each: everyone".`,
  );
}

export function localCalled({ locals }: Site, name: string): Input | undefined {
  return [...locals.values()].find((local) => loosely(local.name) === loosely(name));
}

/** In seconds: `3 rounds`, `2h30m`, an amount and a unit, or an input. */
export function durationOf(duration: string, site: Site, label: string): Run<number> {
  const local = localCalled(site, duration);
  if (local?.type === "duration") {
    return (scope) => holderIn(scope).rollDuration(String(scope.values[local.name]), label);
  }
  const [, count, unit] = /^(.*\S)\s+(\p{L}+)$/u.exec(duration) ?? [];
  if (!count || !/[*×/÷(]| x |^\p{L}(?!\d)|[+-]\s*\p{L}/u.test(count)) {
    parseDuration(duration);
    return (scope) => holderIn(scope).rollDuration(duration, label);
  }
  parseDuration(`1 ${unit}`);
  const counted = amountOf(count, site, { label });
  return (scope) => {
    const each = longestOf(parseDuration(`1 ${unit}`, scope.campaign.rulebook.game.round));
    return Math.min(10 * YEAR, Math.max(0, counted(scope)) * each);
  };
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** `4`, `1-3`, `13 or more`, `6 or less`. */
export function spanOf(amount: Amount): Span {
  const written = plainMinus(String(amount)).toLowerCase().trim();
  const [, first, last, more, less] =
    /^(-?\d+)\s*(?:(?:-|to)\s*(-?\d+)|(\+|or (?:more|over|higher))|(or (?:less|under|lower)))?$/.exec(
      written,
    ) ?? [];
  const [from, to] = [
    less ? -Infinity : Number(first),
    more ? Infinity : Number(last === "00" ? 100 : (last ?? first)),
  ];
  if (from <= to) return { from, to };
  throw new BadInput(`${quoted(amount)} is not a range. Try "4", "1-3", "13 or more" or "6 or less".`);
}

/** Words in which `{name}` is the character's, and any other `{amount}` is worked out. */
export function wordsOf(words: string, site: Site): Run<string> {
  const pieces = words.split(/\{([^{}]{1,200})\}/).map((piece, index): Run<unknown> => {
    if (index % 2 === 0) return () => piece;
    if (piece === "name") return ({ character }) => character?.name ?? "The party";
    const local = localCalled(site, piece);
    return local ? ({ values }) => values[local.name] ?? 0 : amountOf(piece, site);
  });
  return (scope) => pieces.map((piece) => piece(scope)).join("");
}
