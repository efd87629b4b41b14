import type { Character, Place } from "../../../engine/index.js";
import { keysOf } from "../../../engine/index.js";
import { type HauntEntry, readHaunt } from "./entry.js";
import { combatLineOf, type Ghost, ghost, ghostIn, ratingOf } from "./ghost.js";
import { endsOf, type SiteMap, siteMap } from "./map.js";
import { MARKS, type Mark, marks } from "./marks.js";
import { omenTurn } from "./omens.js";
import { explored, partyPoint, pointOf, token } from "./party.js";
import type { Point } from "./point.js";
import { haunt, isHaunted, siteOf } from "./site.js";
import { namedByRows, TARGET_ROWS } from "./target.js";

/** What the party has seen of a site: nothing here is a secret. */
export interface ExploredMap {
  readonly points: readonly Pick<Point, "name" | "links" | "x" | "y">[];
  /** The point at which the party stands, if it is inside. */
  readonly token?: string;
}

export interface SitePicture extends SiteMap, Pick<ExploredMap, "token"> {
  readonly haunt: HauntEntry;
  readonly nextMoveHaunts: boolean;
  readonly visited: readonly string[];
  readonly strays: readonly { readonly name: string; readonly point: string }[];
  readonly ghost: Ghost;
  readonly rating: string;
  readonly combat: string;
  readonly nextOmen: number;
  /** The table of targets, with whom each row names now. */
  readonly targets: readonly {
    readonly label: string;
    readonly name?: string;
    /** The mark that saves the GM from being asked, on a row that needs judgement. */
    readonly judged?: Mark;
  }[];
}

/** A character who is inside a site, and within the ghost's reach. */
export interface IntruderPicture {
  readonly marks: readonly Mark[];
  /** Where they stand, if it is apart from the rest. */
  readonly strayedTo?: string;
}

function tokenOn(site: Place): string | undefined {
  return site.present.length ? partyPoint(site)?.name : undefined;
}

function strayedTo(character: Character, site: Place): string | undefined {
  const point = pointOf(character);
  return point === partyPoint(site) ? undefined : point?.name;
}

function offCentre(values: readonly number[]): number {
  return (Math.min(...values) + Math.max(...values)) / 2 - 50;
}

/** It is centred on what has been seen, so that no blank space gives the rest away. */
export function exploredMap(site: Place): ExploredMap | undefined {
  const seen = (name: string): boolean => site.get(explored).visited.includes(name);
  const known = site.get(siteMap).points.filter(({ name }) => seen(name));
  if (!isHaunted(site) || !known.length) return undefined;
  const [right, down] = [offCentre(known.map(({ x }) => x)), offCentre(known.map(({ y }) => y))];
  return {
    points: known.map(({ name, links, x, y }) => ({
      name,
      links: links.filter(seen),
      x: x - right,
      y: y - down,
    })),
    token: tokenOn(site),
  };
}

export function sitePicture(site: Place): SitePicture | undefined {
  if (!isHaunted(site)) return undefined;
  const { present } = site;
  const { entrance, depths } = endsOf(site);
  const named = namedByRows(present);
  return {
    points: site.get(siteMap).points,
    entrance: entrance?.name,
    depths: depths?.name,
    token: tokenOn(site),
    haunt: readHaunt(site),
    nextMoveHaunts:
      site.get(haunt).state === "haunting" && present.length > 0 && site.get(token).nextMoveHaunts,
    visited: site.get(explored).visited,
    strays: present.flatMap((each) => {
      const point = strayedTo(each, site);
      return point ? { name: each.name, point } : [];
    }),
    ghost: ghostIn(site),
    rating: ratingOf(site.get(ghost)),
    combat: combatLineOf(site.get(ghost)),
    nextOmen: site.get(omenTurn).next,
    targets: TARGET_ROWS.map(({ label, question, mark }, row) => ({
      label,
      name: named[row]?.name,
      judged: question ? mark : undefined,
    })),
  };
}

export function intruderPicture(character: Character): IntruderPicture | undefined {
  const site = siteOf(character);
  const state = site?.get(haunt).state;
  if (!site || !character.inPlay || state === "gone" || state === "manifested") return undefined;
  const holders = character.campaign.get(marks);
  return {
    marks: keysOf(MARKS).filter((mark) => holders[mark] === character.id),
    strayedTo: strayedTo(character, site),
  };
}
