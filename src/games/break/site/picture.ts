import type { Place } from "../../../engine/index.js";
import { readHaunt } from "./entry.js";
import { type Ghost, ghost, omenTurn } from "./ghost.js";
import { type Point, type SiteMap, siteMap } from "./map.js";
import { type Mark, marks } from "./marks.js";
import { explored, partyPoint, pointOf, token } from "./party.js";
import { type GhostState, haunt, isHaunted } from "./site.js";
import { namedByRows, TARGET_ROWS } from "./target.js";

/** What the party has seen of a site: nothing here is a secret. */
export interface ExploredMap {
  readonly points: readonly Pick<Point, "name" | "links" | "x" | "y">[];
  readonly entrance?: string;
  /** The point at which the party stands, if it is inside. */
  readonly token?: string;
}

export interface SitePicture extends SiteMap, Pick<ExploredMap, "token"> {
  readonly state: GhostState;
  readonly nextMoveHaunts: boolean;
  readonly visited: readonly string[];
  readonly strays: readonly { readonly name: string; readonly point: string }[];
  readonly ghost: Ghost;
  readonly nextOmen: number;
  /** Prefills the form for its temperament and tables. */
  readonly haunt: Readonly<Record<string, unknown>>;
  readonly marks: Readonly<Partial<Record<Mark, string>>>;
  /** The table of targets, with whom each row names now. */
  readonly targets: readonly {
    readonly label: string;
    readonly name: string | null;
    readonly asks: boolean;
  }[];
}

function tokenOn(site: Place): string | undefined {
  return site.present.length ? partyPoint(site)?.name : undefined;
}

export function exploredMap(site: Place): ExploredMap | undefined {
  const { points, entrance } = site.get(siteMap);
  const seen = (name: string): boolean => site.get(explored).visited.includes(name);
  const known = points.filter(({ name }) => seen(name));
  if (!isHaunted(site) || !known.length) return undefined;
  return {
    points: known.map(({ name, links, x, y }) => ({ name, links: links.filter(seen), x, y })),
    entrance: entrance && seen(entrance) ? entrance : undefined,
    token: tokenOn(site),
  };
}

export function sitePicture(site: Place): SitePicture | undefined {
  const { state } = site.get(haunt);
  if (!state) return undefined;
  const { present, campaign } = site;
  const named = namedByRows(present);
  const holders = Object.entries(campaign.get(marks)).map(([mark, who]) => [
    mark,
    present.find(({ id }) => id === who)?.name,
  ]);
  return {
    ...site.get(siteMap),
    state,
    token: tokenOn(site),
    nextMoveHaunts: state === "haunting" && present.length > 0 && site.get(token).nextMoveHaunts,
    visited: site.get(explored).visited,
    strays: present.flatMap((each) => {
      const point = pointOf(each);
      return point && point !== partyPoint(site) ? [{ name: each.name, point: point.name }] : [];
    }),
    ghost: site.get(ghost),
    nextOmen: site.get(omenTurn).next,
    haunt: readHaunt(site),
    marks: Object.fromEntries(holders),
    targets: TARGET_ROWS.map(({ label, question }, row) => ({
      label,
      name: named[row]?.name ?? null,
      asks: Boolean(question),
    })),
  };
}
