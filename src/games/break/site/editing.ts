import {
  choice,
  defineAction,
  defineEvent,
  flag,
  listed,
  nullable,
  optional,
  type Place,
  refuse,
  type StoredKind,
  text,
  unlessLeftOut,
  who,
} from "../../../engine/index.js";
import { forCorrecting } from "../../common/entries.js";
import { ghostField, hauntFields, readHaunt, writeGhost, writeHaunt } from "./entry.js";
import { ghost } from "./ghost.js";
import { drawn, pointCalled, pointFields, type SiteMap, siteMap } from "./map.js";
import { explored, gatherAt, markPartyPoint, markVisited, sendTo, stray, token } from "./party.js";
import type { Point, WrittenPoint } from "./point.js";
import { chosenSite, ENDS, nobodyInside, noSite, partySite, siteField } from "./site.js";

const edited = defineEvent<{ what: string }>({
  id: "site.edited",
  tone: "quiet",
  say: ({ what }, name) => `${name}: ${what}.`,
});

const put = defineEvent<{ who: readonly string[]; at: string }>({
  id: "site.put",
  tone: "quiet",
  say: ({ who, at }) => `${listed(who) || "The party"} ${who.length > 1 ? "are" : "is"} at ${at}.`,
});

function redraw(site: Place, change: (map: SiteMap) => Partial<SiteMap<WrittenPoint>>): void {
  const map = site.get(siteMap);
  site.set(siteMap, drawn({ ...map, ...change(map) }));
  markPartyPoint(site);
}

/** Carries a point's new name to everything that holds the old one. With no new name, the point is removed. */
function rename(site: Place, from: string, to: string | undefined): void {
  const renamed = (name: string | null | undefined): string | undefined =>
    name === from ? to : (name ?? undefined);
  const allRenamed = (names: readonly string[]): string[] => names.flatMap((name) => renamed(name) ?? []);
  site.set(token, { point: renamed(site.get(token).point) ?? null });
  site.set(explored, { visited: allRenamed(site.get(explored).visited).sort() });
  site.set(ghost, { tasks: site.get(ghost).tasks.map((task) => ({ ...task, point: renamed(task.point) })) });
  for (const character of site.present)
    character.set(stray, { point: renamed(character.get(stray).point) ?? null });
  redraw(site, ({ points, entrance, depths }) => ({
    points: points.flatMap((point) =>
      allRenamed([point.name]).map((name) => ({ ...point, name, links: allRenamed(point.links) })),
    ),
    entrance: renamed(entrance),
    depths: renamed(depths),
  }));
}

const whichPoint = text({ label: "Point" });

export const editingActions = [
  defineAction({
    id: "site.point.add",
    label: "Add a point",
    help: "Draws a new point on a haunted site's map.",
    unlisted: true,
    inputs: { ...pointFields, place: siteField },
    unavailable: noSite,
    rule(campaign, { place, ...point }) {
      const site = chosenSite(campaign, place);
      redraw(site, ({ points }) => ({ points: [...points, point] }));
      site.record(edited, { what: `${point.name} is added to the map` });
    },
  }),
  defineAction({
    id: "site.point.edit",
    label: "Edit a point",
    help: "Renames, moves, links or annotates a point. What is left out stays as it is.",
    unlisted: true,
    inputs: {
      point: whichPoint,
      name: unlessLeftOut(pointFields.name),
      danger: unlessLeftOut(pointFields.danger),
      links: unlessLeftOut(pointFields.links),
      notes: nullable(pointFields.notes),
      x: pointFields.x,
      y: pointFields.y,
      visited: unlessLeftOut(flag({ label: "Visited" })),
      end: optional(choice({ label: "Make it the", options: ENDS })),
      place: siteField,
    },
    unavailable: noSite,
    rule(campaign, { point: written, name, visited, end, place, ...given }) {
      const site = chosenSite(campaign, place);
      const point = pointCalled(site.get(siteMap).points, written);
      const {
        danger = point.danger,
        links = point.links,
        notes = point.notes,
        x = point.x,
        y = point.y,
      } = given;
      const revised: Point = { name: point.name, danger, links, notes: notes ?? undefined, x, y };
      // The point's own list says which links it keeps, so they are struck from the far ends.
      const unlinked = (other: Point): Point => ({
        ...other,
        links: other.links.filter((link) => link !== point.name),
      });
      if (visited) markVisited(site, point);
      if (visited === false)
        site.set(explored, { visited: site.get(explored).visited.filter((each) => each !== point.name) });
      redraw(site, ({ points }) => ({
        points: points.map((each) => (each === point ? revised : unlinked(each))),
        ...(end && { [end]: point.name }),
      }));
      if (name) rename(site, point.name, name);
      site.record(edited, { what: `${name ?? point.name} is redrawn` });
    },
  }),
  defineAction({
    id: "site.point.remove",
    label: "Remove a point",
    help: "Takes a point off the map. If the party stood there, it is at the entrance.",
    unlisted: true,
    inputs: { point: whichPoint, place: siteField },
    unavailable: noSite,
    rule(campaign, { point, place }) {
      const site = chosenSite(campaign, place);
      const { name } = pointCalled(site.get(siteMap).points, point);
      rename(site, name, undefined);
      site.record(edited, { what: `${name} is taken off the map` });
    },
  }),
  defineAction({
    id: "site.edit",
    label: "Edit the ghost",
    help: "Changes a site's ghost, temperament, Difficulty or tables. What is left out stays as it is.",
    unlisted: true,
    inputs: { ...forCorrecting(hauntFields), ghost: ghostField, place: siteField },
    unavailable: noSite,
    rule(campaign, { place, ghost: rewritten, ...given }) {
      const site = chosenSite(campaign, place);
      site.record(edited, { what: "the GM changes how it is haunted" });
      if (rewritten) writeGhost(site, rewritten);
      writeHaunt(site, { ...readHaunt(site), ...given });
    },
  }),
  defineAction({
    id: "site.put",
    label: "Put the party at a point",
    help: "Puts the party, or some of it, at any point, or corrects the count of moves. No haunting follows.",
    inputs: {
      who,
      point: optional(whichPoint),
      nextMove: optional(
        choice({ label: "The next move", options: [{ id: "quiet", label: "Is quiet" }, "haunts"] }),
      ),
      place: siteField,
    },
    unavailable: nobodyInside,
    rule(campaign, { who: chosen, point: written, nextMove, place }) {
      const site = partySite(campaign, place);
      if (!written && !nextMove) refuse("Name a point, or say what the next move does.");
      if (nextMove) {
        site.set(token, { nextMoveHaunts: nextMove === "haunts" });
        site.record(edited, { what: `the next move ${nextMove === "haunts" ? "haunts" : "is quiet"}` });
      }
      if (!written) return;
      const point = pointCalled(site.get(siteMap).points, written);
      for (const each of chosen ?? []) {
        if (each.place !== site) refuse(`${each.name} is not in ${site.name}.`);
        sendTo(each, site, point);
      }
      if (!chosen) gatherAt(site, point);
      site.record(put, { who: chosen?.map(({ name }) => name) ?? [], at: point.name });
    },
  }),
];

export const editingKinds: readonly StoredKind[] = [edited, put];
