import { type BattleMap, type Feature, type FeatureKind, keyed } from "./battle-map.js";
import { carveNiches, furnish } from "./chambers.js";
import {
  type Area,
  beside,
  covers,
  encloses,
  grown,
  joined,
  overlap,
  ringOf,
  type Square,
  Squares,
  single,
  squaresOf,
  toward,
} from "./grid.js";
import { Luck } from "./luck.js";

interface CatacombPlan {
  readonly origin: "natural" | "dug";
  readonly seed: number;
  readonly width: number;
  readonly height: number;
}

/** Galleries run on every third line, which leaves rock for a row of graves on each side. */
const PITCH = 3;

export function catacomb({ origin, seed, width, height }: CatacombPlan): BattleMap {
  const luck = new Luck(seed);
  const bounds = grown({ x: 0, y: 0, w: width, h: height }, -1);
  const junctions = squaresOf(grown(bounds, -1)).filter(({ x, y }) => x % PITCH === 2 && y % PITCH === 2);
  const planned = planChambers(junctions, bounds, luck);
  const landing = luck
    .shuffled(junctions, ({ y }) => y)
    .find(
      ({ x, y }) => !planned.some((chamber) => overlap(grown(chamber, 1), { x, y, w: 1, h: height })),
    ) as Square;
  const stairs: Feature = {
    x: landing.x,
    y: landing.y + 1,
    w: 1,
    h: height - landing.y - 1,
    kind: "stairs",
    facing: "north",
  };

  const floor = new Squares([...planned.flatMap(squaresOf), ...squaresOf(stairs)]);
  digGalleries(floor, junctions, luck);
  fillDeadEnds(floor, [stairs, ...planned], origin === "natural" ? 6 : 3);

  const doorwaysOf = (chamber: Area): Square[] => ringOf(chamber).filter((square) => floor.has(square));
  const hidden = planned.find((chamber) => chamber.kind === "vault" && doorwaysOf(chamber).length === 1);
  const chambers = planned.map((chamber) => (chamber === hidden ? { ...chamber, secret: true } : chamber));
  const guarded = chambers.filter(({ kind, secret }) => kind === "crypt" || secret);
  const doors = guarded.flatMap((chamber) =>
    doorwaysOf(chamber).map((square): Feature => {
      const facing = square.y < chamber.y || square.y >= chamber.y + chamber.h ? "north" : "east";
      return {
        ...single(square),
        facing,
        kind: chamber.secret ? "secret-door" : "stone-door",
        secret: chamber.secret,
      };
    }),
  );
  const temples = chambers.filter(({ kind }) => kind === "temple");
  const furniture = chambers.flatMap((chamber) => {
    const waysIn = doorwaysOf(chamber)
      .flatMap(beside)
      .filter((square) => covers(chamber, square));
    return furnish(chamber, waysIn, luck);
  });
  if (origin === "natural")
    erode(floor, grown(bounds, -1), [...guarded, ...temples, ...furniture, stairs], luck);

  const built = new Squares([...chambers, stairs, ...doors].flatMap(squaresOf));
  const passages = [...floor].filter((square) => !built.has(square)).map(single);
  const graveless = [...temples, stairs, ...doors, ...(hidden ? [hidden] : [])];
  const taken = new Squares(furniture.flatMap(squaresOf));
  const niches = carveNiches(bounds, floor, graveless, luck, origin === "natural" ? 35 : 55);
  const features: Feature[] = [
    ...passages.map((area): Feature => ({ ...area, kind: "passage" })),
    ...chambers,
    ...passages.filter(() => luck.percent(4)).map((area): Feature => ({ ...area, kind: "floor-grave" })),
    ...niches.filter((niche) => !taken.has(toward(niche, niche.facing ?? "south"))),
    stairs,
    ...doors,
    ...furniture,
  ];
  const title = origin === "natural" ? "A catacomb in natural caves" : "An excavated catacomb";
  const ground = origin === "natural" ? "unworked" : luck.pick(["hewn", "masonry"] as const);
  return { title, seed, width, height, ground, features: keyed(withApproachHidden(features, floor), seed) };
}

/** A passage that led only to a secret door would point at it, so the door stands at that passage's mouth. */
function withApproachHidden(features: readonly Feature[], floor: Squares): readonly Feature[] {
  const door = features.find(({ kind }) => kind === "secret-door");
  if (!door) return features;
  const passages = new Squares(features.filter(({ kind }) => kind === "passage"));
  const approach = new Squares([door]);
  let mouth: Square = door;
  for (;;) {
    const next = beside(mouth).find((square) => passages.has(square) && !approach.has(square));
    if (!next || beside(next).filter((square) => floor.has(square)).length > 2) break;
    approach.add(next);
    mouth = next;
  }
  const isBehindDoor = (feature: Feature): boolean =>
    approach.has(feature) ||
    (!floor.has(feature) && approach.has(toward(feature, feature.facing ?? "south")));
  const facing = floor.has(toward(mouth, "north")) ? "north" : "east";
  return [
    ...[...approach].map((square): Feature => ({ ...single(square), kind: "passage", secret: true })),
    ...features
      .filter((feature) => feature !== door && !(feature.kind === "passage" && approach.has(feature)))
      .map((feature) => (isBehindDoor(feature) ? { ...feature, secret: true } : feature)),
    { ...door, ...single(mouth), facing },
  ];
}

/** One temple, then tombs wherever they fit. Each reaches a square past its junctions, so galleries meet it squarely. */
function planChambers(junctions: readonly Square[], bounds: Area, luck: Luck): Feature[] {
  const chambers: Feature[] = [];
  const tombs: readonly FeatureKind[] = ["crypt", "vault", "tomb-chamber", "vault"];
  // The bottom row is left to the galleries, so that there is always somewhere to come in.
  const room = { ...bounds, h: (junctions.at(-1)?.y ?? 0) - 2 };
  for (const { x, y } of luck.shuffled(junctions)) {
    if (chambers.length > Math.max(3, junctions.length / 8)) break;
    const kind = chambers.length ? (tombs[(chambers.length - 1) % tombs.length] as FeatureKind) : "temple";
    const [long, short] = [luck.between(5, 6), luck.percent(25) ? 5 : 3];
    const [w, h] =
      kind === "temple"
        ? [9, 5]
        : kind === "tomb-chamber"
          ? [3, 3]
          : luck.pick([
              [long, short],
              [short, long],
            ] as const);
    const chamber = { x: x - 1, y: y - 1, w, h, kind };
    if (encloses(room, chamber) && !chambers.some((other) => overlap(grown(chamber, 2), other))) {
      chambers.push(chamber);
    }
  }
  return chambers;
}

/** Joins every junction to the rest by one way, as a labyrinth does, and now and then by a second. */
function digGalleries(floor: Squares, junctions: readonly Square[], luck: Luck): void {
  const known = new Squares(junctions);
  const chambered = new Squares(floor);
  for (const junction of junctions) floor.add(junction);
  const galleries = junctions.flatMap((from) =>
    [
      { from, to: { x: from.x + PITCH, y: from.y }, w: PITCH + 1, h: 1 },
      { from, to: { x: from.x, y: from.y + PITCH }, w: 1, h: PITCH + 1 },
    ].filter(({ to }) => known.has(to)),
  );
  // Passages come first, so that most chambers are left with a single way in.
  const ordered = luck.shuffled(galleries, ({ from, to }) =>
    chambered.has(from) || chambered.has(to) ? 0 : 0.7,
  );
  for (const { from, to, w, h } of ordered) {
    const isLoop = joined([from, to], (square) => floor.has(square));
    if (isLoop && !luck.percent(12)) continue;
    for (const square of squaresOf({ ...from, w, h })) floor.add(square);
  }
}

function fillDeadEnds(floor: Squares, kept: readonly Area[], depth: number): void {
  for (let pass = 0; pass < depth; pass++) {
    const ends = [...floor].filter((square) => beside(square).filter((next) => floor.has(next)).length < 2);
    for (const end of ends) if (!kept.some((area) => covers(area, end))) floor.delete(end);
  }
}

/** Water has widened a natural cave everywhere but around the parts that were cut by hand. */
function erode(floor: Squares, bounds: Area, handCut: readonly Area[], luck: Luck): void {
  const spared = new Squares(handCut.flatMap((area) => squaresOf(grown(area, 1))));
  for (const spring of luck.shuffled(floor).slice(0, floor.size / 5)) {
    let square = spring;
    for (let step = 0; step < 3; step++) {
      square = luck.pick(beside(square));
      if (!covers(bounds, square) || spared.has(square)) break;
      floor.add(square);
    }
  }
}
