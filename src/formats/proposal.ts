import {
  ABILITIES,
  BadInput,
  type Campaign,
  type Field,
  listed,
  type Option,
  type RandomTable,
} from "../engine/index.js";
import { characterEntries } from "../games/common/roster.js";
import { ownTables, tableNamed } from "../games/common/tables/shelf.js";
import { modifierFor } from "../games/d20/creature/creature.js";
import { menaceOfCreature } from "../games/true20/sanity/threats.js";
import { fieldsOfAllGames, isCell } from "./characters/headings.js";
import { BASE_NUMBERS, type Creature, isFromTheSheet, type Reading } from "./reading.js";

/** `presence` haunts a place, `phobia` is what a character comes to fear, and `meeting` sets off phobias now. */
export const USES = ["character", "presence", "phobia", "meeting", "skip"] as const;

export type Use = (typeof USES)[number];

export interface ProposedCreature {
  readonly name: string;
  readonly type?: string | undefined;
  readonly use: Use;
  readonly uses: readonly Option<Use>[];
  /** The place that it haunts, or the character who fears it. */
  readonly target?: string | undefined;
  /** By field, as the GM would type them. What the file lacks is absent. */
  readonly values: Readonly<Record<string, string>>;
  readonly estimated: readonly string[];
}

/** A reading fitted to one campaign's game, for the GM to correct before it is stored. */
export interface Proposal {
  readonly kind: string;
  readonly fields: readonly { readonly name: string; readonly label: string; readonly isBase: boolean }[];
  readonly creatures: readonly ProposedCreature[];
  readonly tables: readonly RandomTable[];
  readonly warnings: readonly string[];
}

/** What a dropped file turns out to be: something for this campaign, or a whole other one by that name. */
export type Preview = Proposal | { readonly campaign: string } | { readonly scenario: string };

export function propose(campaign: Campaign, { kind, characters, tables, ...read }: Reading): Proposal {
  const { fields } = characterEntries(campaign.rulebook.mechanics);
  const warnings = [...read.warnings];
  const creatures = characters.map((creature) => {
    const { values, estimated } = inGameTerms(campaign, creature);
    const fitted = Object.entries(values).flatMap(([name, value]) => {
      const field = fields[name];
      if (!field || value === undefined || (value === null && !field.nullable)) return [];
      const typed = value === null ? "none" : typedAs(value);
      const fault = faultIn(field, typed, campaign);
      if (fault) warnings.push(`${creature.name}: ${fault} It is left blank.`);
      return fault ? [] : [[name, typed]];
    });
    const uses = usesOf(campaign, creature);
    const haunts = creature.adversary && uses.some(({ id }) => id === "presence");
    const here = campaign.party[0]?.place ?? campaign.places[0];
    return {
      name: creature.name,
      type: creature.type,
      use: haunts ? "presence" : "character",
      uses,
      target: haunts ? (here?.name ?? `The haunt of ${creature.name}`) : undefined,
      values: Object.fromEntries(fitted),
      estimated: estimated.filter((name) => name in fields),
    } as const;
  });
  const elsewhere = new Set(
    characters.flatMap(({ values }) =>
      Object.keys(values).filter((name) => values[name] !== undefined && !fields[name]),
    ),
  );
  if (elsewhere.size) {
    const known = fieldsOfAllGames();
    const labels = [...elsewhere].map((name) => known.find(({ field }) => field === name)?.label ?? name);
    warnings.push(`${campaign.rulebook.game.name} has no use for ${listed(labels, "or")}.`);
  }
  for (const { name } of tables.filter(({ name }) => tableNamed(ownTables(campaign), name))) {
    warnings.push(`${name}: it will replace your table of that name.`);
  }
  const isShown = (name: string): boolean =>
    creatures.some(({ values }) => name in values) ||
    (BASE_NUMBERS.includes(name) && !["hp", "ac", "cr"].includes(name));
  const shown = Object.entries(fields).filter(([name]) => isShown(name));
  return {
    kind,
    fields: shown.map(([name, { label }]) => ({ name, label, isBase: isFromTheSheet(name, campaign) })),
    creatures,
    tables,
    warnings,
  };
}

function typedAs(value: string | number): string {
  return typeof value === "number" && value >= 0.1 && value < 1
    ? `1/${Math.round(1 / value)}`
    : String(value);
}

/** A cell as its field takes it: a list's items have commas or semicolons between them, and what has parts is JSON. */
export function inputFor(field: Field, typed: string, campaign: Campaign): unknown {
  if (!isCell(field, campaign) && /^[[{]/.test(typed)) {
    try {
      return JSON.parse(typed);
    } catch {
      throw new BadInput(`${field.label} is broken JSON.`);
    }
  }
  return field.shape(campaign).kind === "list" ? typed.split(/ *[,;] */) : typed;
}

export function faultIn(field: Field, typed: string, campaign: Campaign): string | undefined {
  try {
    field.read(inputFor(field, typed, campaign), campaign);
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}

function inGameTerms(
  campaign: Campaign,
  creature: Creature,
): { values: Creature["values"]; estimated: string[] } {
  const values = { ...creature.values };
  const estimated = [...(creature.estimated ?? [])];
  const estimate = (field: string, value: number): void => {
    values[field] = value;
    estimated.push(field);
  };
  const { scale } = campaign.rulebook.game.abilities;
  for (const ability of creature.scale && scale !== "none" && creature.scale !== scale ? ABILITIES : []) {
    const value = values[ability];
    if (typeof value === "number")
      estimate(ability, scale === "modifier" ? modifierFor(value) : 10 + 2 * value);
  }
  const { level } = values;
  if (typeof level === "number" && !Number.isInteger(level)) estimate("level", Math.ceil(level));
  if (!creature.type) return { values, estimated };
  const { fields } = characterEntries(campaign.rulebook.mechanics);
  if (fields.kind && !faultIn(fields.kind, creature.type, campaign)) values.kind = creature.type;
  if (fields.terrorLevel && creature.adversary && typeof values.level === "number") {
    const menace = menaceOfCreature(creature.type.replace("magical", "supernatural"), values.level);
    if (menace) Object.assign(values, { [`${menace.kind}Level`]: menace.level, status: "adversary" });
  }
  return { values, estimated };
}

function usesOf(campaign: Campaign, { type }: Creature): Option<Use>[] {
  const inputsOf = (id: string): Record<string, Field> | undefined =>
    campaign.rulebook.actions.find((action) => action.id === id)?.inputs;
  const object = inputsOf("phobia.add")?.object;
  const canBeFeared = type && object && campaign.party.length > 0 && !faultIn(object, type, campaign);
  const uses: (Option<Use> | false | undefined | "")[] = [
    { id: "character", label: "Add to the party" },
    type === "undead" && inputsOf("presence.add") && { id: "presence", label: "A haunting presence" },
    canBeFeared && { id: "phobia", label: "A phobia's object" },
    canBeFeared && { id: "meeting", label: "Met now: roll phobias" },
    { id: "skip", label: "Leave out" },
  ];
  return uses.filter((use) => typeof use === "object");
}
