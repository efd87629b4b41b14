import type { Feature } from "../battle-map.js";
import { Luck } from "../luck.js";

/** Drawing units to a 5-foot square. */
export const SQUARE = 100;

export const INK = "#2a211b";
export const PAPER = "#ece2c8";
export const STONE = "#f6f0df";
export const SHADE = "#b9b09c";
export const EARTH = "#b39c76";
export const LEAF = "#8b9670";
/** For what only the GM sees. */
export const RED = "#9c2a1c";

export type Point = readonly [x: number, y: number];
type Attributes = Readonly<Record<string, string | number | undefined>>;

export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? +value.toFixed(2) : value}"`,
  );
  return `<${name}${written.join("")}${children.length ? `>${children.join("")}</${name}>` : "/>"}`;
}

/** An inked outline. With no fill it is a bare line. */
export function inked(d: string, fill?: string, weight?: number): string {
  return tag("path", { d, fill, "stroke-width": weight });
}

/** Colour with no outline. */
export function wash(d: string, fill: string, opacity: number): string {
  return tag("path", { d, fill, "fill-opacity": opacity, stroke: "none" });
}

/** The light is low in the north-west, so taller things throw farther. */
export function shadow(d: string, reach: number): string {
  return moved([reach, reach], 0, wash(d, INK, 0.24));
}

export function moved([x, y]: Point, degrees: number, ...children: readonly string[]): string {
  const turn = degrees ? ` rotate(${Math.round(degrees)})` : "";
  return tag("g", { transform: `translate(${Math.round(x)} ${Math.round(y)})${turn}` }, ...children);
}

export function scaled(by: number, ...children: readonly string[]): string {
  return tag("g", { transform: `scale(${by})`, "stroke-width": 3.2 / by }, ...children);
}

function written([x, y]: Point): string {
  return `${Math.round(x)} ${Math.round(y)}`;
}

export function line(...points: readonly Point[]): string {
  return `M${points.map(written).join(" ")}`;
}

export function circle(radius: number, [x, y]: Point = [0, 0]): string {
  const r = Math.round(radius);
  return `M${written([x - r, y])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
}

/** A closed curve that rounds off each corner. */
export function rounded(points: readonly Point[]): string {
  const halfway = (index: number): Point => {
    const [[ax, ay], [bx, by]] = [points.at(index - 1), points[index % points.length]] as [Point, Point];
    return [(ax + bx) / 2, (ay + by) / 2];
  };
  const curves = points.map((point, index) => `Q${written(point)} ${written(halfway(index + 1))}`);
  return `M${written(halfway(0))}${curves.join("")}Z`;
}

export function polar(degrees: number, radius: number, [x, y]: Point = [0, 0]): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + Math.cos(radians) * radius, y + Math.sin(radians) * radius];
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: Math.round(count) }, (_, index) => draw(index)).join("");
}

/** From `from` up to `to`, every `step`. */
export function every(step: number, from: number, to: number, draw: (at: number) => string): string {
  return times(Math.max(0, Math.ceil((to - from) / step)), (index) => draw(from + index * step));
}

export function centreOf({ x, y, w, h }: Pick<Feature, "x" | "y" | "w" | "h">): Point {
  return [(x + w / 2) * SQUARE, (y + h / 2) * SQUARE];
}

/** How far to turn something that was drawn opening to the south. */
export const TURNS = { south: 0, west: 90, north: 180, east: 270 } as const;

/** A hand that is never quite steady. Its shapes are centred on the origin unless given a centre. */
export class Pen extends Luck {
  near([x, y]: Point, by: number): Point {
    return [x + this.sway(by), y + this.sway(by)];
  }

  box(w: number, h: number, [x, y]: Point = [0, 0], shake = 1.6): string {
    const corner = (dx: number, dy: number): Point => this.near([x + (dx * w) / 2, y + (dy * h) / 2], shake);
    return `${line(corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1))}Z`;
  }

  blob(w: number, h: number, [x, y]: Point = [0, 0], lumps = 8): string {
    return rounded(
      Array.from({ length: lumps }, (_, index) => {
        const [dx, dy] = polar((360 * index) / lumps, 0.54 + this.sway(0.07));
        return [x + dx * w, y + dy * h];
      }),
    );
  }

  crack(from: Point, degrees: number, length: number): string {
    const points = [0, 1, 2, 3, 4].map((step) =>
      this.near(polar(degrees, (length * step) / 4, from), step && 5),
    );
    return inked(line(...points), undefined, 2);
  }

  rubble(count: number, spread: number, centre: Point = [0, 0], largest = 16): string {
    return times(count, () => {
      const size = this.between(Math.round(largest / 2.5), largest);
      const stone = this.box(size * 1.3, size, [0, 0], size / 5);
      return moved(
        this.near(centre, spread),
        this.between(0, 90),
        shadow(stone, 2),
        inked(stone, STONE, 2.2),
      );
    });
  }

  stipple(count: number, w: number, h: number, [x, y]: Point = [0, 0]): string {
    return times(count, () => `${line([x + this.sway(w / 2), y + this.sway(h / 2)])}h1`);
  }
}
