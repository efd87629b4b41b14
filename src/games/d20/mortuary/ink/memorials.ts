// Gravestones, statues and the furniture of tombs, each drawn around the origin.
import type { Feature } from "../battle-map.js";
import {
  circle,
  EARTH,
  INK,
  inked,
  LEAF,
  moved,
  type Pen,
  SHADE,
  STONE,
  scaled,
  shadow,
  tag,
  times,
  wash,
} from "./pen.js";

/** Headstones are drawn tipped toward the reader, since from straight above they would be mere dashes. */
const HEADSTONES = [
  "M-19 0V-24a19 19 0 0 1 38 0V0Z",
  "M-19 0V-24a19 19 0 0 1 38 0V0Z",
  "M-17 0V-24Q-16-38 0-46Q16-38 17-24V0Z",
  "M-21 0V-28h7a14 14 0 0 1 28 0h7V0Z",
  "M-20 0V-32Q0-41 20-32V0Z",
];
const CROSS = "M-7 0V-22h-12v-12h12v-12h14v12h12v12h-12V0Z";
const SNAPPED = "M-19 0V-22l9 5 7-7 9 11 6-4 7 6V0Z";

export function gravestone(pen: Pen, { kind, damaged }: Feature): string {
  const isCross = !damaged && pen.percent(18);
  const face = damaged && pen.percent(55) ? SNAPPED : isCross ? CROSS : pen.pick(HEADSTONES);
  const lettering =
    face === SNAPPED || isCross
      ? ""
      : pen.pick(["M-9-25h18M-10-18h20M-6-11h12", "M0-31v19M-6-25h12", "M-8-22h16M-8-14h11"]);
  const stone = [
    tag("g", { transform: "matrix(1 0 -0.55 -0.4 0 0)" }, wash(face, INK, 0.28)),
    moved([4, -3], 0, inked(face, SHADE, 2.6)),
    inked(face, STONE, 2.8),
    lettering && inked(lettering, undefined, 1.7),
  ];
  const grave = pen.blob(34, 44, [0, 21]);
  return [
    kind === "cenotaph"
      ? ""
      : wash(grave, pen.percent(30) ? EARTH : LEAF, 0.55) +
        inked("M-17 14q-2 14 4 24M18 16q1 12-4 22", undefined, 1.3),
    moved(pen.near([0, 3], 4), pen.sway(damaged ? 26 : 4), ...stone),
    face === SNAPPED ? pen.rubble(2, 14, [10, 22], 15) : "",
  ].join("");
}

export function flatStone(pen: Pen, { damaged }: Feature): string {
  const carving = pen.pick([
    "M0-24V20M-11-11h22",
    "M-12-20h24M-14-10h28M-10 0h20M-12 16h24",
    `${circle(8, [0, -16])}M-12 4h24M-9 14h18`,
  ]);
  const slab = inked(pen.box(52, 80), "#ddd5bf", 2.2) + inked(carving, undefined, 1.4);
  return moved(
    [0, 0],
    pen.sway(damaged ? 10 : 3),
    slab,
    damaged ? pen.crack([-26, pen.sway(20)], pen.sway(25), 52) : "",
  );
}

const WING = "M4-2C14-24 34-22 43-6C37-7 35-4 37 3C31 0 28 3 28 9C23 5 19 8 17 13C13 7 9 7 4 7Z";

function angel(): string {
  const wing = inked(WING, STONE, 2.2) + inked("M12-4Q22-13 33-9M13 1Q20-5 27-2", undefined, 1.2);
  return wing + tag("g", { transform: "scale(-1 1)" }, wing) + mourner();
}

function mourner(): string {
  const robe = "M-16 0C-17-13 17-13 16 0C17 14 9 25 0 25C-9 25-17 14-16 0Z";
  return inked(robe, SHADE, 2.2) + inked("M-10 8L0 19L10 8", undefined, 1.6) + inked(circle(8), STONE, 2.2);
}

function obelisk(): string {
  const faces = inked("M-20-20H20V20H-20Z", STONE, 2.4) + wash("M20-20V20H-20Z", INK, 0.42);
  return faces + inked("M-20-20L20 20M20-20L-20 20", undefined, 1.8);
}

function urn(): string {
  return (
    inked(circle(6, [-20, 0]) + circle(6, [20, 0]), undefined, 2.2) +
    inked(circle(18), STONE, 2.4) +
    inked(circle(9), INK, 1)
  );
}

function effigy(): string {
  return [
    inked("M-18-66h36v20h-36Z", SHADE, 1.6),
    inked("M-18-36Q0-46 18-36L15 8L10 58H-10L-15 8Z", STONE, 2.2),
    inked(circle(10, [0, -51]), STONE, 2.2),
    inked("M-17-22L0-12L17-22M0-24V46M-8-2H8", undefined, 1.8),
  ].join("");
}

export function statue(pen: Pen, feature: Feature): string {
  const { w, h, damaged } = feature;
  if (w !== h) return sarcophagus(pen, feature, effigy());
  const size = w === 1 ? 66 : 168;
  const base = (across: number, isRound: boolean): string =>
    isRound ? circle(across / 2 + 3) : pen.box(across, across);
  const isRound = pen.percent(40);
  const steps = times(w === 1 ? 1 : 3, (step) => {
    const plinth = base(size - step * 34, isRound);
    return shadow(plinth, step ? 4 : 9) + inked(plinth, step === 1 ? "#e2dac5" : "#d3cbb6", step ? 2.2 : 3.2);
  });
  const figure = pen.pick(
    w === 1 ? [angel, angel, obelisk, obelisk, urn, mourner] : [angel, angel, obelisk],
  )();
  const stump = inked(pen.blob(26, 24), STONE, 2.2) + pen.crack([0, 0], pen.between(0, 359), size / 2);
  if (damaged)
    return (
      steps +
      (w === 1 ? stump : moved([14, 18], 50, scaled(1.4, figure)) + stump) +
      pen.rubble(3 * w, size / 2)
    );
  return steps + (w === 1 ? figure : scaled(1.7, figure));
}

/** It lies along its longer side. */
export function sarcophagus(
  pen: Pen,
  { w, h, damaged }: Pick<Feature, "w" | "h" | "damaged">,
  carving = "",
): string {
  const outline = w > h ? pen.box(172, 70) : pen.box(70, 172);
  const lid =
    inked(pen.box(56, 156), "#e2dac5", 1.8) +
    (carving || pen.pick([effigy(), inked("M0-56V50M-16-30H16", undefined, 3)]));
  const ajar = inked(pen.box(48, 148), INK) + moved([12, 6], 11, lid);
  return (
    shadow(outline, 8) + inked(outline, "#d3cbb6") + moved([0, 0], w > h ? 270 : 0, damaged ? ajar : lid)
  );
}

export function altar(pen: Pen): string {
  const top = pen.box(74, 74);
  const candles = [-26, 26].flatMap((x) => [-26, 26].map((y) => circle(4, [x, y]))).join("");
  return (
    shadow(top, 7) +
    inked(top, STONE) +
    inked(pen.box(30, 82), SHADE, 2) +
    inked(candles + circle(9), STONE, 2.2)
  );
}

export function pillar(): string {
  return shadow(circle(30), 8) + inked(circle(30), STONE) + inked(circle(20), INK);
}

export function skull(): string {
  return (
    inked("M-5 9V5A9 9 0 1 1 5 5V9Z", STONE, 1.7) + wash(circle(2, [-4, -1]) + circle(2, [4, -1]), INK, 1)
  );
}

export function bone(): string {
  return inked("M-11-2a3 3 0 1 0-3 2a3 3 0 1 0 3 2H11a3 3 0 1 0 3-2a3 3 0 1 0-3-2Z", STONE, 1.5);
}

export function bones(pen: Pen, count: number, w: number, h: number): string {
  return times(count, () =>
    moved([pen.sway(w / 2), pen.sway(h / 2)], pen.sway(90), pen.percent(35) ? skull() : bone()),
  );
}
