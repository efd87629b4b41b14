import {
  type Campaign,
  choice,
  defineAction,
  defineEvent,
  type InputOf,
  loosely,
  number,
  optional,
  type Place,
  place,
  text,
} from "../../../../engine/index.js";
import { applyRule } from "../../../../engine/perform.js";
import { boundaries, type ContentTag } from "../../../common/boundaries.js";
import { Luck } from "../../../common/luck.js";
import { type HauntEntry, readHaunt, writeSite } from "../entry.js";
import { ENDINGS, type Ghost } from "../ghost.js";
import { endsOf, pointAt, type SiteMap, siteMap } from "../map.js";
import { omenTurn } from "../omens.js";
import { ENDS } from "../site.js";
import { floorPlan } from "./floor-plan.js";
import { ghostOf } from "./ghost-of.js";
import { THEMES } from "./themes/index.js";

const POINTS = { paper: 0, small: 5, medium: 8, large: 12 };

const inputs = {
  theme: choice({
    label: "Theme",
    help: "Left to chance, it crosses none of the table's lines.",
    options: [{ id: "any", label: "Any" }, ...THEMES.map(({ id, label }) => ({ id, label }))],
    initial: "any",
  }),
  size: choice({
    label: "Map",
    options: ["small", "medium", "large", { id: "paper", label: "On paper" }],
    initial: "medium",
  }),
  manifests: choice({
    label: "Once manifested, it",
    options: [...ENDINGS, { id: "either", label: "Does either" }],
    initial: "either",
  }),
  place: optional(
    place({
      label: "Or haunt a place of yours",
      help: "It keeps any map that it has. A new place, if left out.",
    }),
  ),
  name: optional(text({ label: "Name of the new place" })),
  seed: optional(
    number({ label: "Seed", help: "The same number gives the same site.", min: 0, max: 999_999 }),
  ),
};

export interface Invention extends SiteMap, Pick<HauntEntry, "throwsTo"> {
  readonly name: string;
  readonly description: string;
  readonly ghost: Ghost;
  /** What its theme touches on, and which of those are lines at this table. */
  readonly tags: readonly ContentTag[];
  readonly crosses: readonly ContentTag[];
}

function freeName({ places }: Campaign, names: readonly string[]): string {
  const numbered = places.map((_, index) => `${names[0]} ${index + 2}`);
  const isFree = (name: string): boolean => places.every((other) => loosely(other.name) !== loosely(name));
  return [...names, ...numbered].find(isFree) ?? "";
}

/** Moves a rite onto the GM's own map: a task whose room is missing goes to another, and the last to the depths. */
function retied(ghost: Ghost, site: Place, luck: Luck): Ghost {
  const { entrance, depths } = endsOf(site);
  const others = site.get(siteMap).points.filter((point) => point !== depths);
  const stops = luck.shuffled(others, (point) => Number(point !== entrance));
  const tasks = ghost.tasks.map((task, index) => ({
    ...task,
    point: (pointAt(site, task.point) ?? (index === ghost.tasks.length - 1 ? depths : stops[index]))?.name,
  }));
  return { ...ghost, tasks };
}

function inventionOf(campaign: Campaign, input: InputOf<typeof inputs>): Invention {
  const luck = new Luck(input.seed ?? campaign.places.length);
  const { lines } = campaign.get(boundaries);
  const crossing = (tags: readonly ContentTag[]): ContentTag[] => tags.filter((tag) => lines.includes(tag));
  // Each is drawn even when the GM has chosen it, so that one choice leaves the rest as they were.
  const anyTheme = luck.pick(THEMES.filter(({ tags }) => !crossing(tags).length));
  const theme = THEMES.find(({ id }) => id === input.theme) ?? anyTheme;
  const [story, ending, throwsTo] = [luck.pick(theme.stories), luck.pick(ENDINGS), luck.pick(ENDS)];
  const anyName = freeName(campaign, luck.shuffled(theme.sites));
  const ghost = ghostOf(theme, story, input.manifests === "either" ? ending : input.manifests, lines, luck);
  const site = {
    name: input.place?.name ?? input.name ?? anyName,
    description: theme.description,
    throwsTo,
    tags: theme.tags,
    crosses: crossing(theme.tags),
  };
  if (input.place?.get(siteMap).points.length)
    return { ...site, ...input.place.get(siteMap), ghost: retied(ghost, input.place, luck) };
  const size = POINTS[input.size];
  return { ...site, ...(size ? floorPlan(theme, story, size, luck) : { points: [] }), ghost };
}

export const settled = defineEvent<{ ghost: string }>({
  id: "site.invented",
  say: ({ ghost }, name) => `${ghost} now haunts ${name}.`,
});

export const inventAction = defineAction({
  id: "site.invent",
  label: "Invent a haunted site",
  help: "Makes up a ghost with its omens and its rite, and a site for it to haunt.",
  unlisted: true,
  inputs,
  picture: inventionOf,
  rule(campaign, input) {
    const { name, description, throwsTo, ghost, points, entrance, depths } = inventionOf(campaign, input);
    if (!input.place) applyRule(campaign, { do: "place.add", name, description });
    const site = input.place ?? (campaign.places.at(-1) as Place);
    writeSite(site, { ...readHaunt(site), state: "haunting", throwsTo, ghost, points, entrance, depths });
    site.set(omenTurn, omenTurn.initial);
    site.record(settled, { ghost: ghost.name });
  },
});
