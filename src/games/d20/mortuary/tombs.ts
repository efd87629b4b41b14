import type { Feature } from "./battle-map.js";
import {
  type Area,
  DIRECTIONS,
  type Direction,
  encloses,
  grown,
  middleOf,
  overlap,
  type Square,
  single,
  squaresOf,
} from "./grid.js";
import type { Yard } from "./yard.js";

/** Frontage and depth in squares, largest first. A frontage is odd, so that the door fills one square. */
const MAUSOLEUMS = [
  [5, 4],
  [3, 4],
  [3, 3],
  [3, 2],
  [1, 2],
] as const;

/** Each opens on a path, and stands clear of the others. A charnel house counts toward their share. */
export function buildMausoleums(yard: Yard, squares: number, withCharnelHouse: boolean): void {
  if (withCharnelHouse) build(yard, "charnel-house", 3, 4);
  let sizes = [...MAUSOLEUMS];
  for (;;) {
    const left = squares - yard.squaresUnder("mausoleum", "charnel-house");
    sizes = sizes.filter(([front, depth]) => front * depth <= left);
    if (!sizes.length) return;
    const size = yard.luck.pick(sizes.slice(0, 3));
    if (!build(yard, "mausoleum", size[0], size[1])) sizes = sizes.filter((other) => other !== size);
  }
}

function build(yard: Yard, kind: "mausoleum" | "charnel-house", front: number, depth: number): boolean {
  const { luck, paths, features } = yard;
  const detail = luck.percent(20) ? "This one is reinforced with iron." : undefined;
  for (const doorstep of [...luck.shuffled(paths), ...luck.shuffled(yard.free)]) {
    for (const facing of luck.shuffled(DIRECTIONS)) {
      const site = behind(doorstep, facing, front, depth);
      if (features.some((other) => overlap(grown(site, 1), other))) continue;
      if (!yard.build({ ...site, kind, facing, detail })) continue;
      paths.add(doorstep);
      return true;
    }
  }
  return false;
}

/** The ground under a building whose door, in the middle of its front, opens on this square. */
function behind({ x, y }: Square, facing: Direction, front: number, depth: number): Area {
  const half = (front - 1) / 2;
  return {
    north: { x: x - half, y: y + 1, w: front, h: depth },
    south: { x: x - half, y: y - depth, w: front, h: depth },
    west: { x: x + 1, y: y - half, w: depth, h: front },
    east: { x: x - depth, y: y - half, w: depth, h: front },
  }[facing];
}

const VAULTS = [
  [4, 4],
  [5, 3],
  [3, 4],
  [4, 3],
  [3, 3],
  [3, 2],
  [2, 2],
] as const;

/** Vaults lie beneath whatever is above. Each is entered under a flat gravestone, or from inside a mausoleum. */
export function digVaults({ area, features, luck }: Yard, squares: number): Feature[] {
  const ways = features.filter(
    ({ kind, w, h }) => kind === "flat-gravestone" || (kind === "mausoleum" && w * h >= 9),
  );
  const dug: Feature[] = [];
  let left = squares;
  for (const way of luck.shuffled(ways)) {
    const entrance = middleOf(way);
    const sizes = luck.shuffled(VAULTS, ([w, h]) => (w * h) / 12).filter(([w, h]) => w * h <= left);
    const vault = sizes
      .flatMap(([w, h]) => luck.shuffled(corneredAt(single(entrance), w, h)))
      .find((room) => encloses(area, room) && !dug.some((other) => overlap(grown(room, 1), other)));
    if (!vault) continue;
    left -= vault.w * vault.h;
    dug.push(
      { ...vault, kind: vault.w * vault.h >= 12 && luck.percent(40) ? "crypt" : "vault", secret: true },
      { ...single(entrance), kind: way.kind === "mausoleum" ? "stairs" : "secret-door", secret: true },
    );
  }
  return dug;
}

/** The four rooms of this size that have the stairs in a corner. */
function corneredAt(stairs: Area, w: number, h: number): Area[] {
  return squaresOf({ x: 0, y: 0, w: 2, h: 2 }).map(({ x, y }) => ({
    x: stairs.x - x * (w - 1),
    y: stairs.y - y * (h - 1),
    w,
    h,
  }));
}
