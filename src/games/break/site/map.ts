import {
  BadInput,
  definePart,
  findNamed,
  list,
  loosely,
  number,
  optional,
  type Place,
  text,
} from "../../../engine/index.js";
import { laidOut } from "./layout.js";
import type { Point, WrittenPoint } from "./point.js";

export const MOST_POINTS = 60;

/** A site whose map is on paper has no points. */
export interface SiteMap<Each = Point> {
  readonly points: readonly Each[];
  /** The first point, unless one is named. */
  readonly entrance?: string;
  /** The last point, unless one is named. */
  readonly depths?: string;
}

export const siteMap = definePart<SiteMap>({ id: "site.map", initial: { points: [] } });

export function pointAt(site: Place, name: string | null | undefined): Point | undefined {
  return site.get(siteMap).points.find((point) => point.name === name);
}

export function endsOf(site: Place): { entrance?: Point; depths?: Point } {
  const { points, entrance, depths } = site.get(siteMap);
  return { entrance: pointAt(site, entrance) ?? points[0], depths: pointAt(site, depths) ?? points.at(-1) };
}

/** The point that a person means. */
export function pointCalled<Each extends WrittenPoint>(points: readonly Each[], written: string): Each {
  return findNamed(points, written, "point", ({ name }) => [name]);
}

/** Checks every name, makes each link run both ways, and gives every point a spot. */
export function drawn({ points, entrance, depths }: SiteMap<WrittenPoint>): SiteMap {
  if (points.length > MOST_POINTS) throw new BadInput(`A site has at most ${MOST_POINTS} points.`);
  const names = points.map(({ name }) => loosely(name));
  const twin = points.find(({ name }, index) => names.indexOf(loosely(name)) !== index);
  if (twin) throw new BadInput(`Two points are called "${twin.name}".`);
  const exits = new Map(points.map((point) => [point, point.links.map((link) => pointCalled(points, link))]));
  const leads = (from: WrittenPoint, to: WrittenPoint): boolean => exits.get(from)?.includes(to) ?? false;
  const joined = (a: WrittenPoint, b: WrittenPoint): boolean => a !== b && (leads(a, b) || leads(b, a));
  const linked = points.map((point) => ({
    ...point,
    links: points.filter((other) => joined(point, other)).map(({ name }) => name),
  }));
  const [first, last] = [entrance, depths].map((name) => (name ? pointCalled(linked, name) : undefined));
  return { points: laidOut(linked, first ?? linked[0]), entrance: first?.name, depths: last?.name };
}

export const pointFields = {
  name: text({ label: "Name" }),
  danger: number({
    label: "Danger",
    help: "A lure leads to the most dangerous point nearby.",
    min: 0,
    max: 9,
    initial: 0,
  }),
  links: list({ label: "Linked to", most: MOST_POINTS }, text({ label: "Point" })),
  notes: optional(text({ label: "Notes", long: true })),
  x: optional(number({ label: "Across (0 to 100)", min: 0, max: 100, rare: true })),
  y: optional(number({ label: "Down (0 to 100)", min: 0, max: 100, rare: true })),
};
