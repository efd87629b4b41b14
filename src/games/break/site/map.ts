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

export const MOST_POINTS = 60;

export interface Point {
  readonly name: string;
  readonly danger: number;
  /** Links run both ways, and are kept on both points, in the order of the map. */
  readonly links: readonly string[];
  readonly notes?: string;
  /** From 0 to 100, where the GM has put it. */
  readonly x?: number;
  readonly y?: number;
}

export interface SiteMap {
  readonly points: readonly Point[];
  /** Both are left out of a site whose map is on paper. */
  readonly entrance?: string;
  readonly depths?: string;
}

export const siteMap = definePart<SiteMap>({ id: "site.map", initial: { points: [] } });

export function pointAt(site: Place, name: string | null | undefined): Point | undefined {
  return site.get(siteMap).points.find((point) => point.name === name);
}

/** The point that a person means. */
export function pointCalled(points: readonly Point[], written: string): Point {
  return findNamed(points, written, "point", ({ name }) => [name]);
}

/** Checks every name, and makes each link run both ways. The ends default to the first and last points. */
export function drawn({ points, entrance, depths }: SiteMap): SiteMap {
  if (points.length > MOST_POINTS) throw new BadInput(`A site has at most ${MOST_POINTS} points.`);
  const twin = points.find(
    (point) => points.find(({ name }) => loosely(name) === loosely(point.name)) !== point,
  );
  if (twin) throw new BadInput(`Two points are called "${twin.name}".`);
  const exits = new Map(points.map((point) => [point, point.links.map((link) => pointCalled(points, link))]));
  const joined = (a: Point, b: Point): boolean =>
    a !== b && [exits.get(a)?.includes(b), exits.get(b)?.includes(a)].includes(true);
  return {
    points: points.map((point) => ({
      ...point,
      links: points.filter((other) => joined(point, other)).map(({ name }) => name),
    })),
    entrance: (entrance ? pointCalled(points, entrance) : points[0])?.name,
    depths: (depths ? pointCalled(points, depths) : points.at(-1))?.name,
  };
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
