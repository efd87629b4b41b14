import {
  BadInput,
  defineEvent,
  type Fields,
  type Holder,
  loosely,
  type Particulars,
  refuse,
  unlessLeftOut,
} from "../../engine/index.js";
import type { Shape } from "../../engine/input/field.js";
import { isRecord, same } from "../../engine/json.js";

interface Correction {
  readonly label: string;
  readonly from: unknown;
  readonly to: unknown;
}

function inWords({ label, from, to }: Correction): string {
  const brief = (value: unknown): boolean => ![value].flat().some(isRecord) && String(value).length <= 60;
  const shown = (value: unknown): string =>
    typeof value === "boolean" ? (value ? "yes" : "no") : [value ?? []].flat().join(", ") || "none";
  return brief(from) && brief(to) ? `${label} from ${shown(from)} to ${shown(to)}` : label;
}

/** A choice as its form shows it, and not by its id. */
function asLabelled(value: unknown, shape?: Shape): unknown {
  if (shape?.kind !== "choice") return value;
  const labelOf = (id: unknown): unknown => shape.options.find((option) => option.id === id)?.label ?? id;
  return Array.isArray(value) ? value.map(labelOf) : labelOf(value);
}

export const corrected = defineEvent<{ corrections: readonly Correction[] }>({
  id: "roster.corrected",
  say: ({ corrections }, name) =>
    `The GM changes ${name ? `${name}: ` : ""}${corrections.map(inWords).join("; ")}.`,
});

/** The same fields with nothing required and nothing filled in, so that what is left out stays as it is. */
export function forCorrecting(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, unlessLeftOut(field)]));
}

export interface Entry<Owner extends Holder> extends Particulars<Owner> {
  /** Others depend on what it says, so it is written before them wherever it stands on the form. */
  readonly isFirst?: boolean;
  /** Follows a change to it, once the whole form is written. Entries that share one have it run once. */
  readonly afterwards?: (owner: Owner) => void;
}

export function writtenFirst<Owner extends Holder>(entry: Entry<Owner>): Entry<Owner> {
  return { ...entry, isFirst: true };
}

/** The entries of all of a game's mechanics, as one form. */
export class Entries<Owner extends Holder> {
  readonly fields: Fields;

  constructor(private readonly entries: readonly Entry<Owner>[]) {
    this.fields = Object.assign({}, ...entries.map((entry) => entry.fields));
  }

  read(owner: Owner): Record<string, unknown> {
    return Object.assign({}, ...this.entries.map((entry) => entry.read(owner)));
  }

  fillIn(owner: Owner, input: Readonly<Record<string, unknown>>): void {
    this.write(owner, input, true);
  }

  /** Writes and journals whatever in `input` differs from what the owner has. */
  correct(owner: Owner, input: Readonly<Record<string, unknown>>): void {
    const before = this.read(owner);
    const differing = Object.entries(pick(input, this.fields)).filter(
      ([name, to]) => !same(before[name], to),
    );
    if (!differing.length) refuse("Nothing would change.");
    const corrections = differing.map(([name, to]) => {
      const field = this.fields[name];
      const shape = field?.shape(owner.campaign);
      return {
        label: field?.label ?? name,
        from: asLabelled(before[name], shape),
        to: asLabelled(to, shape),
      };
    });
    owner.record(corrected, { corrections });
    this.write(owner, Object.fromEntries(differing));
    // A total that is given holds, even as it was, where one that is left out follows its ability.
    const after = this.read(owner);
    const moved = Object.entries(pick(input, this.fields)).filter(
      ([name, to]) => isNumeric(to) && same(before[name], to) && !same(after[name], to),
    );
    this.write(owner, Object.fromEntries(moved));
  }

  private write(owner: Owner, values: Readonly<Record<string, unknown>>, isNew = false): void {
    const touched = this.entries
      .filter(({ fields }) => isNew || Object.keys(values).some((name) => name in fields))
      .sort((a, b) => Number(!a.isFirst) - Number(!b.isFirst));
    for (const entry of touched) entry.write(owner, pick(values, entry.fields), isNew);
    for (const afterwards of new Set(touched.map((entry) => entry.afterwards))) afterwards?.(owner);
  }
}

/** A number, or a group of them. */
export function isNumeric(value: unknown): boolean {
  return isRecord(value) ? Object.values(value).every(isNumeric) : typeof value === "number";
}

function pick(input: Readonly<Record<string, unknown>>, fields: Fields): Record<string, unknown> {
  return Object.fromEntries(Object.entries(input).filter(([name]) => name in fields));
}

/** Steps name characters and places, so no two may be called alike. */
export function assertNameFree(name: string, others: readonly { readonly name: string }[]): void {
  const taken = others.find((other) => loosely(other.name) === loosely(name));
  if (taken) throw new BadInput(`The name "${taken.name}" is already taken.`, ["name"]);
}
