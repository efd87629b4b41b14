import {
  choice,
  type Field,
  group,
  type InputOf,
  list,
  nullable,
  number,
  optional,
  type Place,
  placeEntry,
  shorthand,
  text,
} from "../../../engine/index.js";
import { ownTables, tableChoice } from "../../common/tables/shelf.js";
import { type Ghost, ghost, ghostFields, ghostIn } from "./ghost.js";
import { drawn, MOST_POINTS, pointCalled, pointFields, type SiteMap, siteMap } from "./map.js";
import { markPartyPoint } from "./party.js";
import type { WrittenPoint } from "./point.js";
import { setGhostState } from "./rite.js";
import { GHOST_STATES, haunt, isHaunted } from "./site.js";

function chart(label: string): Field<string | null | undefined> {
  return optional(nullable(tableChoice({ label, rare: true }, ownTables)));
}

export const hauntFields = {
  throwsTo: choice({
    label: "Temperament",
    help: "Where its spatial wave throws the party.",
    options: [
      { id: "depths", label: "Possessive: to the depths" },
      { id: "entrance", label: "Forbidding: to the entrance" },
    ],
    initial: haunt.initial.throwsTo,
  }),
  difficulty: number({
    label: "Difficulty of resisting it",
    help: "For d20 and True20. The other games roll under a score.",
    min: 1,
    max: 40,
    initial: haunt.initial.difficulty,
  }),
  encounters: chart("Table of encounters"),
  jinxes: chart("Table of jinxes"),
  injuries: chart("Table of light injuries"),
  omens: chart("Table of omens"),
  state: choice({ label: "The ghost is", options: GHOST_STATES, initial: "haunting", rare: true }),
};

export type HauntEntry = InputOf<typeof hauntFields>;

export const ghostField = optional(shorthand("name", group({ label: "The ghost", rare: true }, ghostFields)));

const siteFields = {
  ...hauntFields,
  ghost: ghostField,
  points: list(
    {
      label: "Points",
      help: "They can be drawn on the map later, or left on paper.",
      most: MOST_POINTS,
      rare: true,
    },
    shorthand("name", group({ label: "Point" }, pointFields)),
  ),
  entrance: optional(text({ label: "Entrance", help: "The first point, if left out.", rare: true })),
  depths: optional(text({ label: "Depths", help: "The last point, if left out.", rare: true })),
};

type WrittenSite = HauntEntry & SiteMap<WrittenPoint> & { readonly ghost?: Ghost };

export function writeHaunt(site: Place, { throwsTo, difficulty, state, ...charts }: HauntEntry): void {
  site.set(haunt, { throwsTo, difficulty, charts });
  setGhostState(site, state);
}

/** Ties each task to a point of the map, if there is a map. */
export function writeGhost(site: Place, given: Ghost): void {
  const { points } = site.get(siteMap);
  const tasks = given.tasks.map((task) =>
    task.point && points.length ? { ...task, point: pointCalled(points, task.point).name } : task,
  );
  site.set(ghost, { ...ghost.initial, ...given, tasks });
}

export function writeSite(
  site: Place,
  { ghost: given = ghost.initial, points, entrance, depths, ...rest }: WrittenSite,
): void {
  site.set(siteMap, drawn({ points, entrance, depths }));
  writeGhost(site, given);
  writeHaunt(site, rest);
  markPartyPoint(site);
}

export function readHaunt(site: Place): HauntEntry {
  const { charts, state, ...rest } = site.get(haunt);
  const { encounters, jinxes, injuries, omens } = charts;
  return { ...rest, encounters, jinxes, injuries, omens, state: state ?? "haunting" };
}

const described = group({ label: "Haunted site", help: "A ghost is tethered here." }, siteFields);

/** `haunted: true` is a site with every default. */
const haunted: Field<WrittenSite> = {
  ...described,
  read: (raw, campaign) => described.read(raw === true ? {} : raw, campaign),
};

export const siteEntry = placeEntry({
  fields: { haunted: optional(nullable(haunted)) },
  read: (site) => ({
    haunted: isHaunted(site) ? { ...readHaunt(site), ghost: ghostIn(site), ...site.get(siteMap) } : null,
  }),
  write(site, given) {
    // A place that is haunted again, with no other ghost or map given, has those that it had.
    const isBare = !isHaunted(site) && !given.haunted?.ghost && !given.haunted?.points.length;
    if (given.haunted)
      writeSite(site, { ...given.haunted, ...(isBare && { ...site.get(siteMap), ghost: ghostIn(site) }) });
    else if (given.haunted === null && isHaunted(site)) setGhostState(site, null);
  },
});

/** In another game's form it comes after that game's own hauntings, and says whose it is. */
export const lentSiteEntry: typeof siteEntry = {
  ...siteEntry,
  fields: { haunted: { ...optional(nullable(haunted)), label: "A ghost's site, as in BREAK!!", rare: true } },
};
