import { isRecord } from "../engine/json.js";
import type { SheetValue } from "../engine/mechanic.js";
import { ACTIVE, type Status } from "../engine/world.js";
import { cached } from "./cached.js";

/** A field's values, each with its chance. */
export type Chances = Readonly<Record<string, number>>;

/** By character, then by field. */
export type Odds = Readonly<Record<string, Readonly<Record<string, Chances>>>>;

/** A player has lost a character who was theirs at the opening and is now dead, mad, the GM's or the like. */
export function isLost(opening: Status, now: Status): boolean {
  return opening.id === ACTIVE.id && now.id !== ACTIVE.id;
}

/** Adds up who is lost. Each figure is a chance or a number of runs, out of `weight`. */
export class Risk {
  weight = 0;
  anyoneLost = 0;
  readonly lost = new Map<string, number>();

  lose(name: string, weight: number): void {
    this.lost.set(name, (this.lost.get(name) ?? 0) + weight);
  }
}

/** Adds up the chance of each value of each field. */
export class Tally {
  private readonly party = new Map<string, Map<string, Map<string, number>>>();

  add(name: string, field: string, value: SheetValue, chance: number): void {
    const chances = cached(this.fieldsOf(name), field, () => new Map<string, number>());
    for (const item of itemsOf(value)) chances.set(item, (chances.get(item) ?? 0) + chance);
  }

  /** Takes one field of one character from another tally. */
  adopt(other: Tally, name: string, field: string): void {
    const chances = other.party.get(name)?.get(field);
    if (chances) this.fieldsOf(name).set(field, chances);
  }

  of(name: string, field: string, item: string): number {
    return this.party.get(name)?.get(field)?.get(item) ?? 0;
  }

  /** With characters and fields in the order given, and each chance put through `adjusted`. */
  odds(names: readonly string[], fields: readonly string[], adjusted: (chance: number) => number): Odds {
    const chancesOf = (name: string, field: string): Chances =>
      Object.fromEntries(
        [...(this.party.get(name)?.get(field) ?? [])].map(([item, chance]) => [item, adjusted(chance)]),
      );
    return Object.fromEntries(
      [...new Set([...names, ...this.party.keys()])].map((name) => [
        name,
        Object.fromEntries(fields.map((field) => [field, chancesOf(name, field)])),
      ]),
    );
  }

  private fieldsOf(name: string): Map<string, Map<string, number>> {
    return cached(this.party, name, () => new Map());
  }
}

/** A list counts by what it holds. So does a record such as `disorders`, and by how much of each: `phobia: 2`. */
function itemsOf(value: SheetValue): Iterable<string> {
  if (Array.isArray(value)) return new Set<string>(value);
  return isRecord(value)
    ? Object.entries(value).flatMap(([id, amount]) => [id, `${id}: ${amount}`])
    : [String(value)];
}

/** How things stand at one point of the timeline. */
export interface Moment {
  readonly scene: number;
  seconds: number;
  harms: number;
  readonly risk: Risk;
}

/** What counting and simulating both come to. */
export class Findings {
  readonly moments: Moment[] = [];
  readonly atOpening = new Tally();
  readonly afterScenes: readonly Tally[];
  readonly atEnd = new Tally();
  readonly endings: readonly { readonly risk: Risk; readonly tally: Tally }[];

  constructor(scenes: number, endings: number) {
    this.afterScenes = Array.from({ length: scenes }, () => new Tally());
    this.endings = Array.from({ length: endings }, () => ({ risk: new Risk(), tally: new Tally() }));
  }

  momentAt(index: number, scene: number): Moment {
    this.moments[index] ??= { scene, seconds: 0, harms: 0, risk: new Risk() };
    return this.moments[index] as Moment;
  }

  /** Takes all that others have found about one field of one character. */
  adopt(other: Findings, name: string, field: string): void {
    const theirs = other.tallies();
    for (const [index, tally] of this.tallies().entries()) tally.adopt(theirs[index] as Tally, name, field);
  }

  /** Takes from a simulation the one figure that counting could not give. */
  adoptAnyoneLost(other: Findings): void {
    const risksOf = ({ moments, endings }: Findings): Risk[] =>
      [...moments, ...endings].map(({ risk }) => risk);
    const theirs = risksOf(other);
    risksOf(this).forEach((risk, index) => {
      const { anyoneLost, weight } = theirs[index] as Risk;
      if (weight) risk.anyoneLost = (risk.weight * anyoneLost) / weight;
    });
  }

  private tallies(): Tally[] {
    return [this.atOpening, ...this.afterScenes, this.atEnd, ...this.endings.map(({ tally }) => tally)];
  }
}
