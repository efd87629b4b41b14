import {
  type Character,
  characterAction,
  characterEntry,
  counted,
  defineEvent,
  definePart,
  type Mechanic,
  type Note,
  notes,
  number,
  refuse,
} from "../../../engine/index.js";
import { TAINT } from "./taint.js";

/** The points that one to seven new items absorb between them. */
const CAPACITY = [7, 12, 15, 16, 15, 12, 1];

/** The life of a new item: a number that every capacity divides, so that wear is exact. */
const NEW = 1680;

const MOST_ITEMS = 99;

/** The life left in each item, freshest first. */
const carried = definePart<{ items: readonly number[] }>({
  id: "d20.absorbers",
  topic: TAINT,
  initial: { items: [] },
});

const absorbed = defineEvent<{ points: number; rotted: number }>({
  id: "d20.absorbers.absorbed",
  topic: TAINT,
  say: ({ points, rotted }, name) =>
    `What ${name} carries absorbs ${counted(points, "point")} of taint${rotted ? `, and ${counted(rotted, "item rots", "items rot")} away` : ""}.`,
  felt: ({ rotted }, name) => `What ${name} carries against taint ${rotted ? "rots away" : "darkens"}.`,
});

const handedOut = defineEvent<{ count: number }>({
  id: "d20.absorbers.given",
  topic: TAINT,
  say: ({ count }, name) => `${name} takes ${counted(count, "absorbing item")}.`,
});

/** Each point wears every item, and faster the more there are. */
function soak(fresh: readonly number[], most: number): { items: readonly number[]; points: number } {
  let [items, points] = [fresh, 0];
  for (; items.length && points < most; points++) {
    const wear = NEW / (CAPACITY[items.length - 1] ?? 1);
    items = items.map((life) => life - wear).filter((life) => life > 0);
  }
  return { items, points };
}

/** Returns the points that are left over. */
export function absorb(character: Character, exposure: number): number {
  const before = character.get(carried).items;
  const { items, points } = soak(before, exposure);
  if (points) {
    character.set(carried, { items });
    character.record(absorbed, { points, rotted: before.length - items.length });
  }
  return exposure - points;
}

/** The points that what the character carries can still take. */
export function absorbable(character: Character): number {
  return soak(character.get(carried).items, Number.POSITIVE_INFINITY).points;
}

function countOf(character: Character): number {
  return character.get(carried).items.length;
}

/** Adds new items, or drops the most worn. */
function carry(character: Character, count: number): void {
  const added = Array.from({ length: Math.max(0, count - countOf(character)) }, () => NEW);
  character.set(carried, { items: [...added, ...character.get(carried).items].slice(0, count) });
}

function absorberNotes(character: Character): Note[] {
  const { items } = character.get(carried);
  if (!items.length) return [];
  const points = absorbable(character);
  return [
    {
      title: counted(items.length, "absorbing item"),
      gist: `${counted(points, "point")} left`,
      // The count stays in the gist, which phones are not sent: it would give away each exposure.
      text: "Taint of either kind goes into these before any save, and rots them.",
      topic: TAINT,
    },
  ];
}

export const absorbers: Mechanic = {
  id: "d20.absorbers",
  title: "Absorbing items",
  kinds: [carried, absorbed, handedOut],
  characterEntry: characterEntry({
    fields: {
      absorbers: number({ label: "Absorbing items carried", min: 0, max: MOST_ITEMS, initial: 0 }),
    },
    read: (character) => ({ absorbers: countOf(character) }),
    write(character, { absorbers = countOf(character) }) {
      if (absorbers !== countOf(character)) carry(character, absorbers);
    },
  }),
  actions: [
    characterAction({
      id: "taint.absorbers",
      label: "Hand out absorbing items",
      help: "Jade, vellum, storm-struck oak or silk, at 100 gp each. Four is the best number to carry.",
      group: "Cleanse",
      inputs: { count: number({ label: "Items each", min: 1, max: MOST_ITEMS, initial: 1 }) },
      rule(character, { count }) {
        if (countOf(character) + count > MOST_ITEMS)
          refuse(`Nobody carries more than ${MOST_ITEMS} of them.`);
        carry(character, countOf(character) + count);
        character.record(handedOut, { count });
      },
    }),
  ],
  listeners: [notes.listen(absorberNotes)],
  sheet: { absorbers: countOf },
  reference: [
    {
      title: "Absorbing items",
      home: "applied",
      text: "A rod of jade or the like costs 100 gp, and soaks up taint until it rots. One to seven items absorb 7, 12, 15, 16, 15, 12 and 1 points in all.",
      ruling:
        "Items absorb before any save, from both tracks. Each point wears all of them, so picking one up or dropping one resets nothing. More than seven also absorb 1.",
    },
  ],
};
