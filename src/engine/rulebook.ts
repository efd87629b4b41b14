import type { Action } from "./actions.js";
import type { Character } from "./character.js";
import type { Cause } from "./dice/source.js";
import { BadInput } from "./errors.js";
import type { EventKind, GameEvent } from "./events.js";
import type { Game } from "./game.js";
import type { Hook } from "./hooks.js";
import type { Option } from "./input/field.js";
import { findNamed } from "./input/lookup.js";
import { same } from "./json.js";
import { type Mechanic, type SheetValue, type StoredKind, statusesIn } from "./mechanic.js";
import type { Part } from "./parts.js";
import { firingOrder, type TimerKind } from "./timers.js";
import { OWN_SHEET, type Topic } from "./topics.js";
import { ACTIVE, type Status, type Timer } from "./world.js";

export type Sheet = Record<string, SheetValue>;

type Responder<Args extends unknown[], Answer> = (...args: Args) => readonly Answer[];

/** One campaign's mechanics, indexed. It alone leads back from a stored id to what that means. */
export class Rulebook {
  readonly actions: readonly Action[];
  readonly sheetFields: Readonly<Record<string, (character: Character) => SheetValue>>;
  readonly sheetWords: ReadonlyMap<string, readonly string[]>;
  readonly parts: ReadonlyMap<string, Part>;
  readonly timerKinds: ReadonlyMap<string, TimerKind>;
  readonly eventKinds: ReadonlyMap<string, EventKind>;
  /** Those that the GM can open or hide. */
  readonly topics: readonly Topic[];
  readonly firingOrder = firingOrder((id) => this.timerKind(id));
  private readonly actionsById: ReadonlyMap<string, Action>;
  private readonly listeners = new Map<object, unknown[]>();
  private readonly stillTimers: ReadonlySet<string>;
  private readonly stillStatuses: readonly Status[];

  /** What belongs to a `dormant` mechanic lies still, and its old journal lines can be read. */
  constructor(
    readonly game: Game,
    readonly mechanics: readonly Mechanic[],
    dormant: readonly Mechanic[] = [],
  ) {
    const everything = [...mechanics, ...dormant];
    this.parts = indexed("a part", everything, (each) => withIds(kindsOf(each, "part")));
    this.timerKinds = indexed("a timer", everything, (each) => withIds(kindsOf(each, "timer")));
    this.eventKinds = indexed("an event", everything, (each) => withIds(kindsOf(each, "event")));
    this.actionsById = indexed("an action", mechanics, ({ actions = [] }) => withIds(actions));
    this.actions = [...this.actionsById.values()];
    this.sheetFields = withConditions(
      Object.fromEntries(indexed("a sheet field", mechanics, ({ sheet = {} }) => Object.entries(sheet))),
      mechanics.flatMap(({ conditions }) => conditions ?? []),
    );
    this.sheetWords = new Map(mechanics.flatMap(({ sheetWords = {} }) => Object.entries(sheetWords)));
    this.topics = [...new Set(mechanics.flatMap(({ topic }) => topic ?? []))].filter(
      ({ id }) => id !== OWN_SHEET.id,
    );
    indexed("an id", everything, (each) => withIds([each]));
    indexed("a house rule", mechanics, ({ houseRules = [] }) => withIds(houseRules));
    indexed("a character's field", mechanics, (each) => Object.entries(each.characterEntry?.fields ?? {}));
    indexed("a place's field", mechanics, (each) => Object.entries(each.placeEntry?.fields ?? {}));
    for (const { hook, respond } of mechanics.flatMap((mechanic) => mechanic.listeners ?? [])) {
      this.listeners.set(hook, [...(this.listeners.get(hook) ?? []), respond]);
    }
    this.stillTimers = new Set(dormant.flatMap((each) => kindsOf(each, "timer").map(({ id }) => id)));
    this.stillStatuses = statusesIn(dormant);
  }

  /** The sheet fields that a forecast shows when it is asked for none. */
  get outcomes(): string[] {
    return [...new Set([this.game, ...this.mechanics].flatMap(({ outcomes = [] }) => outcomes)), "status"];
  }

  get offers(): Option[] {
    return this.mechanics.flatMap(({ offers = [] }) => offers);
  }

  action(id: string): Action {
    const noun = `action in ${this.game.name}`;
    return this.actionsById.get(id) ?? findNamed(this.actions, id, noun, (action) => [action.id]);
  }

  part(id: string): Part {
    return this.parts.get(id) ?? this.bygone("part", id);
  }

  timerKind(id: string): TimerKind {
    return this.timerKinds.get(id) ?? this.bygone("timer", id);
  }

  eventKind(id: string): EventKind {
    return this.eventKinds.get(id) ?? this.bygone("event", id);
  }

  /** What a timer's or an action's rolls are about. */
  topicOf({ of, id }: Cause): Topic | undefined {
    const defined: object = of === "timer" ? this.timerKind(id) : this.action(id);
    const owner = this.mechanics.find(({ kinds = [], actions = [] }) =>
      [kinds, actions].some((all) => all.some((each) => each === defined)),
    );
    return (of === "timer" && this.timerKind(id).topic) || owner?.topic;
  }

  readonly sentenceOf = ({ kind, data, name }: GameEvent): string => this.eventKind(kind).say(data, name);

  /** Whether a timer is counting down, for a holder who is or is not in play. */
  runs(timer: Timer, isInPlay: boolean): timer is Timer & { readonly left: number } {
    if (timer.left === null || this.stillTimers.has(timer.kind)) return false;
    return isInPlay || this.timerKind(timer.kind).outlastsPlay === true;
  }

  /** A stored status, unless the mechanic that gave it is dormant. */
  inForce(status: Status): Status {
    const isStill = status.id !== ACTIVE.id && this.stillStatuses.some((each) => same(each, status));
    return isStill ? ACTIVE : status;
  }

  listenersOf<Args extends unknown[], Answer>(hook: Hook<Args, Answer>): Responder<Args, Answer>[] {
    return (this.listeners.get(hook) ?? []) as Responder<Args, Answer>[];
  }

  sheetOf(character: Character): Sheet {
    return Object.fromEntries(
      Object.entries(this.sheetFields).map(([name, read]) => [name, read(character)]),
    );
  }

  private bygone<Of extends StoredKind["of"]>(of: Of, id: string): Extract<StoredKind, { of: Of }> {
    const [kind] = this.mechanics.flatMap((mechanic) => mechanic.bygone?.(of, id) ?? []);
    if (kind) return kind as Extract<StoredKind, { of: Of }>;
    throw new Error(`No mechanic of ${this.game.name} lists the ${of} ${id} among its kinds.`);
  }
}

function withConditions(
  fields: Rulebook["sheetFields"],
  added: readonly ((character: Character) => readonly string[])[],
): Rulebook["sheetFields"] {
  if (!added.length) return fields;
  const lists = [...(fields.conditions ? [fields.conditions] : []), ...added];
  return {
    ...fields,
    conditions: (character) => [...new Set(lists.flatMap((of) => of(character) as string[]))],
  };
}

function kindsOf<Of extends StoredKind["of"]>(
  { kinds = [] }: Mechanic,
  of: Of,
): Extract<StoredKind, { of: Of }>[] {
  return kinds.filter((kind): kind is Extract<StoredKind, { of: Of }> => kind.of === of);
}

function withIds<Item extends { readonly id: string }>(items: readonly Item[]): [string, Item][] {
  return items.map((item) => [item.id, item]);
}

/** What the mechanics define, by name. A name that comes twice is refused, naming both. */
function indexed<Item>(
  noun: string,
  mechanics: readonly Mechanic[],
  definedBy: (mechanic: Mechanic) => readonly (readonly [string, Item])[],
): Map<string, Item> {
  const [items, owners] = [new Map<string, Item>(), new Map<string, string>()];
  for (const mechanic of mechanics) {
    for (const [name, item] of definedBy(mechanic)) {
      const first = owners.get(name);
      if (first) throw new BadInput(`“${first}” and “${mechanic.title}” both have ${noun} called "${name}".`);
      owners.set(name, mechanic.title);
      items.set(name, item);
    }
  }
  return items;
}
