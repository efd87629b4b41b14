import {
  choice,
  choices,
  defineEvent,
  definePart,
  flag,
  group,
  type InputOf,
  list,
  number,
  optional,
  type Place,
  shorthand,
  text,
} from "../../../engine/index.js";
import { CONTENT_TAGS, type ContentTag, withinLines } from "../../common/boundaries.js";
import { rollOnChart } from "./charts.js";
import { pointAt, siteMap } from "./map.js";

const omenFields = {
  text: text({ label: "Read aloud", long: true }),
  hint: flag({ label: "It hints at the rite" }),
  tags: choices({ label: "Touches on", options: CONTENT_TAGS, rare: true }),
};

const taskFields = {
  task: text({ label: "What must be done" }),
  point: optional(text({ label: "Where, if it matters", help: "Anywhere in the site, if left out." })),
  done: flag({ label: "Done" }),
};

export const ENDINGS = ["departs", "fights"] as const;

const MENACES = { mook: "Mook", boss: "Boss", "mega-boss": "Mega-Boss" };

export const USUAL_FOE = { menace: "mega-boss", rank: 6 } as const;

const adversaryFields = {
  menace: choice({
    label: "Menace",
    options: (["mook", "boss", "mega-boss"] as const).map((id) => ({ id, label: MENACES[id] })),
    initial: USUAL_FOE.menace,
  }),
  rank: number({ label: "Rank", min: 0, max: 30, initial: USUAL_FOE.rank }),
  entry: optional(text({ label: "Adversary entry", help: "Its look, numbers and abilities.", long: true })),
};

export const ghostFields = {
  name: text({ label: "Ghost's name", initial: "The ghost" }),
  tether: optional(text({ label: "Tether", help: "What binds its malice to this place.", long: true })),
  themes: optional(text({ label: "Themes", help: "The sights, sounds and smells of its hauntings." })),
  omens: list(
    { label: "Omens", help: "Harmless hauntings, told in this order.", most: 50 },
    shorthand("text", group({ label: "Omen" }, omenFields)),
  ),
  rite: optional(text({ label: "Manifesting rite", help: "What draws it into the world.", long: true })),
  tasks: list(
    { label: "Tasks of the rite", most: 20 },
    shorthand("task", group({ label: "Task" }, taskFields)),
  ),
  manifests: choice({ label: "Once manifested, it", options: ENDINGS, initial: "departs" }),
  appearance: optional(text({ label: "Read aloud when it manifests", long: true })),
  adversary: optional(group({ label: "If it fights" }, adversaryFields)),
};

export type Ghost = InputOf<typeof ghostFields>;
export type Omen = InputOf<typeof omenFields>;
export type Task = InputOf<typeof taskFields>;

export const ghost = definePart<Ghost>({
  id: "site.ghost",
  initial: {
    name: "The ghost",
    tether: undefined,
    themes: undefined,
    omens: [],
    rite: undefined,
    tasks: [],
    manifests: "departs",
    appearance: undefined,
    adversary: undefined,
  },
});

/** A task written before the map was drawn may name a point that is not on it. It can be done anywhere. */
export function ghostIn(site: Place): Ghost {
  const written = site.get(ghost);
  if (!site.get(siteMap).points.length) return written;
  return {
    ...written,
    tasks: written.tasks.map((task) => ({ ...task, point: pointAt(site, task.point)?.name })),
  };
}

/** `Mega-Boss, rank 6`, unless the GM has rated it otherwise. */
export function ratingOf({ adversary }: Ghost): string {
  const { menace, rank } = adversary ?? USUAL_FOE;
  return `${MENACES[menace]}, rank ${rank}`;
}

/** Which of the ghost's omens comes next. */
export const omenTurn = definePart({ id: "site.omen-turn", initial: { next: 0 } });

/** For a ghost that has none of its own. */
const COMMON_OMENS = [
  "Every flame leans the same way, and holds there, though the air is still.",
  "You stop walking. The footsteps go on for three paces more.",
  "Your breath smokes. So does somebody else's, just beside your ear.",
  "A door that you have already passed closes, gently, as if not to wake anyone.",
  "The dust ahead takes the print of a foot, and then, after some thought, another.",
  "Counting shadows on the wall, you get one too many. Counting again, you do not.",
  "Somebody hums half a line of a tune, and waits for you to finish it.",
  "Every buckle and strap that you are wearing has been loosened by one notch.",
  "There is a knock from the far side of a wall that has no far side.",
  "For a moment the place is whole, and warm, and full of voices. They all stop to look at you.",
];

const omenSeen = defineEvent<{ text: string }>({ id: "site.omen", tone: "aloud", say: ({ text }) => text });

const hinted = defineEvent({ id: "site.hinted", say: () => "That omen hints at the rite." });

function contentOf(omen: Omen | undefined): { title: string; tags: readonly ContentTag[] } {
  return { title: omen?.text ?? "", tags: omen?.tags ?? [] };
}

export function showOmen(site: Place): void {
  if (rollOnChart(site, "omens", site) !== undefined) return;
  const { omens } = site.get(ghost);
  if (!omens.length) {
    site.record(omenSeen, { text: site.flavour(COMMON_OMENS) ?? "" });
    return;
  }
  site.revise(omenTurn, ({ next }) => {
    let turn = next;
    const { text = "", hint = false } =
      withinLines(site, () => omens[turn++ % omens.length], contentOf) ?? {};
    site.record(omenSeen, { text });
    if (hint) site.record(hinted, null);
    return { next: turn % omens.length };
  });
}
