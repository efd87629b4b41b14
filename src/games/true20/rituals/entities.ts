import {
  type Campaign,
  type Check,
  campaignTimer,
  choice,
  definePart,
  type Field,
  findNamed,
  loosely,
  type Place,
  refuse,
  type StoredKind,
  signed,
  spelledOut,
} from "../../../engine/index.js";

export const ENTITY_KINDS = [
  { id: "apparition", label: "Apparition" },
  { id: "fiend", label: "Fiend" },
  { id: "outsider", label: "Other outsider" },
  { id: "zombie", label: "Zombie raised by ritual" },
  { id: "undead", label: "Other undead" },
] as const;

export type EntityKind = (typeof ENTITY_KINDS)[number]["id"];

/** A ghost, fiend or zombie, reduced to the few numbers that rituals and wards read. */
export interface Entity {
  readonly name: string;
  readonly kind: EntityKind;
  readonly level: number;
  readonly cha: number;
  /** Only a host has any use for these. Where the GM has not said, the host keeps their own. */
  readonly int?: number;
  readonly wis?: number;
  readonly will: number;
  readonly malevolence: boolean;
  /** The id of the place that it haunts. */
  readonly haunts: number | null;
}

/** What a phobia of each kind is called. */
export const FEARED_AS: Readonly<Record<EntityKind, string>> = {
  apparition: "ghosts",
  fiend: "demons",
  outsider: "outsiders",
  zombie: "zombies",
  undead: "undead",
};

export const bestiary = definePart<{ entities: readonly Entity[] }>({
  id: "true20.entities",
  initial: { entities: [] },
});

export function entitiesOf(campaign: Campaign): readonly Entity[] {
  return campaign.get(bestiary).entities;
}

export function entityNamed(campaign: Campaign, name: string): Entity {
  return findNamed(entitiesOf(campaign), name, "entity", (entity) => [entity.name]);
}

/** For a name that a timer or a rite has kept: the entity may have been destroyed since. */
export function survivingEntity(campaign: Campaign, name: string | null): Entity | undefined {
  return entitiesOf(campaign).find((entity) => entity.name === name);
}

export function keepEntity(campaign: Campaign, entity: Entity): void {
  const others = entitiesOf(campaign).filter(({ name }) => name !== entity.name);
  campaign.set(bestiary, { entities: [...others, entity].sort((a, b) => (a.name < b.name ? -1 : 1)) });
}

/** One that a ritual calls up with no name of its own: "Zombie", then "Zombie 2". The GM can fill in the rest. */
export function newEntity(campaign: Campaign, title: string, kind: EntityKind, level: number): Entity {
  const taken = entitiesOf(campaign).map(({ name }) => loosely(name));
  let name = title;
  for (let count = 2; taken.includes(loosely(name)); count++) name = `${title} ${count}`;
  const entity = { name, kind, level, cha: 0, will: 0, malevolence: false, haunts: null };
  keepEntity(campaign, entity);
  return entity;
}

/** An input that picks one of the campaign's entities, of these kinds. */
export function entityField(label: string, kinds?: readonly EntityKind[], help?: string): Field<Entity> {
  const named = choice({
    label,
    help,
    options: (campaign) =>
      entitiesOf(campaign)
        .filter(({ kind }) => !kinds || kinds.includes(kind))
        .map(({ name }) => ({ id: name, label: name })),
  });
  return {
    ...named,
    shape: (campaign) => ({ ...named.shape(campaign), names: "entity" }),
    read: (raw, campaign) => entityNamed(campaign, named.read(raw, campaign)),
  };
}

export function willSave(entity: Entity, difficulty: number, against: string): Check {
  const modifiers = [{ source: "Will", value: entity.will }];
  return { label: "Will", by: entity.name, against, difficulty, modifiers };
}

/** The other side's half of an opposed roll, which sets the Difficulty of the hero's. */
export function opposingRoll(campaign: Campaign, bonus: number, label: string): number {
  return campaign.roll(`1d20${signed(bonus)}`, label);
}

export function opposingWill(campaign: Campaign, entity: Entity): number {
  return opposingRoll(campaign, entity.will, `${entity.name}'s Will`);
}

/** The data of every timer or event that concerns an entity. */
export interface About {
  readonly entity: string;
}

export function about({ name }: Pick<Entity, "name">): (data: About) => boolean {
  return ({ entity }) => entity === name;
}

type Absence = "dismissed" | "disrupted" | "salted" | "banished";

/** It cannot manifest or be called to a séance. A banished outsider stays away until it is summoned. */
export const absent = campaignTimer<About & { why: Absence }>({
  id: "true20.entity-absent",
  phase: "ends",
  upcoming: (_, { entity }) => ({ text: `${entity} can manifest again` }),
});

export function whyAbsent(campaign: Campaign, entity: Entity): string | undefined {
  const timers = campaign.timers(absent).filter(({ data }) => about(entity)(data));
  if (!timers.length) return undefined;
  const left = Math.max(...timers.map((timer) => timer.left ?? Number.POSITIVE_INFINITY));
  return Number.isFinite(left)
    ? `${entity.name} cannot manifest for another ${spelledOut(left)}.`
    : `${entity.name} is banished, and returns only if summoned.`;
}

export function refuseIfAbsent(campaign: Campaign, entity: Entity): void {
  const reason = whyAbsent(campaign, entity);
  if (reason) refuse(reason);
}

/** Those that haunt a place and are able to manifest, the most powerful first. */
export function haunting(place: Place): Entity[] {
  const power = ({ level, cha }: Entity): number => level + cha;
  return entitiesOf(place.campaign)
    .filter((entity) => entity.haunts === place.id && !whyAbsent(place.campaign, entity))
    .sort((a, b) => power(b) - power(a));
}

export function entitySummary({
  kind,
  level,
  cha,
  will,
  malevolence,
}: Omit<Entity, "name" | "haunts">): string {
  const sort = ENTITY_KINDS.find(({ id }) => id === kind)
    ?.label.replace("Other ", "")
    .toLowerCase();
  return `Level ${level} ${sort}, Charisma ${signed(cha)}, Will ${signed(will)}${malevolence ? ", Malevolence" : ""}.`;
}

export const entitiesKinds: readonly StoredKind[] = [bestiary, absent];
