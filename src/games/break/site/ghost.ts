import {
  choice,
  choices,
  definePart,
  flag,
  group,
  type InputOf,
  list,
  number,
  optional,
  optionsOf,
  type Place,
  shorthand,
  signed,
  text,
} from "../../../engine/index.js";
import { CONTENT_TAGS } from "../../common/boundaries.js";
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
    options: optionsOf(MENACES),
    initial: USUAL_FOE.menace,
  }),
  rank: number({ label: "Rank", min: 0, max: 30, initial: USUAL_FOE.rank }),
  hearts: optional(number({ label: "Hearts", min: 1, max: 99 })),
  attack: optional(number({ label: "Attack bonus", min: -9, max: 99 })),
  defense: optional(number({ label: "Defense rating", min: 0, max: 99 })),
  speed: optional(text({ label: "Speed" })),
  aptitudes: optional(text({ label: "Aptitudes" })),
  entry: optional(text({ label: "Adversary entry", help: "Its look and its abilities.", long: true })),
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

type Adversary = Pick<InputOf<typeof adversaryFields>, "menace" | "rank"> &
  Partial<InputOf<typeof adversaryFields>>;

export type Ghost = Omit<InputOf<typeof ghostFields>, "adversary"> & {
  readonly adversary: Adversary | undefined;
};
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

/** `Hearts 6 · Attack +5`: whichever of its numbers the GM has written. */
export function combatLineOf({ adversary }: Ghost): string {
  const { hearts, attack, defense, speed, aptitudes } = adversary ?? {};
  const numbers = {
    Hearts: hearts,
    Attack: attack === undefined ? attack : signed(attack),
    Defense: defense,
    Speed: speed,
  };
  const written = Object.entries(numbers).flatMap(([label, value]) =>
    value === undefined ? [] : `${label} ${value}`,
  );
  return [...written, ...(aptitudes ? [aptitudes] : [])].join(" · ");
}
