import { DAY, HOUR, MINUTE } from "../engine/duration.js";
import { escapeHtml } from "../engine/words.js";
import { type Forecast, marginOf, percent, type TimelinePoint } from "./result.js";

const [WIDTH, HEIGHT] = [640, 250];
const [LEFT, RIGHT, TOP, BOTTOM] = [44, WIDTH - 128, 24, HEIGHT - 26];
const MOST_CHARACTERS = 6;
const DASHES = ["5 3", "2 3", "9 3", "7 3 2 3", "1 4", "12 4"];

/** The page's own colours where it has them, and ink on paper where it stands alone. */
const INK = "var(--chart-ink, #2b2622)";
const FAINT = "var(--chart-faint, #6b6259)";
const EMBER = "var(--chart-ember, #b4451a)";

export type Measure = "lost" | "harms";

interface Line {
  readonly label: string;
  readonly values: readonly number[];
  readonly colour: string;
  readonly dash?: string;
}

/** Lost characters if that is a real prospect, and otherwise the harm done. */
export function measureFor({ timeline }: Forecast): Measure {
  return timeline.some(({ anyoneLost }) => anyoneLost >= 0.001) ? "lost" : "harms";
}

/** Risk over time, as an SVG document. With `other`, that version's line is drawn in place of each character's. */
export function riskChart(found: Forecast, measure = measureFor(found), other?: Forecast): string {
  const { timeline, simulation } = found;
  const lines = linesOf(found, measure, other);
  const top = roundedUp(Math.max(...lines.map(({ values }) => values.reduce((a, b) => Math.max(a, b), 0))));
  const last = Math.max(1, ...lines.map(({ values }) => values.length - 1));
  const x = (index: number): number => round(LEFT + ((RIGHT - LEFT) * index) / last);
  const y = (value: number): number => round(BOTTOM - (BOTTOM - TOP) * Math.min(1, Math.max(0, value / top)));
  const points = (values: readonly number[]): string[] =>
    values.map((value, index) => `${x(index)},${y(value)}`);
  const shown = (value: number): string => (measure === "lost" ? percent(value) : value.toFixed(1));
  const main = lines[0]?.values ?? [];
  const error = (sign: number): string[] =>
    points(main.map((chance) => chance + sign * marginOf(chance, simulation?.runs ?? 1)));
  const shade =
    simulation && measure === "lost"
      ? [...error(1), ...error(-1).reverse()]
      : [...points(main), `${x(main.length - 1)},${BOTTOM}`];
  const title = measure === "lost" ? "Chance of being lost" : "Harmful results so far";
  const summary = `${title}, scene by scene. At the end: ${lines.map(({ label, values }) => `${label} ${shown(values.at(-1) ?? 0)}`).join(", ")}.`;
  const labelHeights = spacedOut(lines.map(({ values }) => y(values.at(-1) ?? 0)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${escapeHtml(summary)}" font-size="12" font-family="Inter Variable, system-ui, sans-serif">`,
    `<rect width="${WIDTH}" height="${HEIGHT}" style="fill:var(--chart-paper, #fbf7ef)"/>`,
    ...sceneBands(found, x),
    ...[0, 0.25, 0.5, 0.75, 1].flatMap((share) => [
      `<path d="M${LEFT} ${y(top * share)}H${RIGHT}" style="stroke:${FAINT}" opacity="${share ? 0.2 : 0.7}"/>`,
      text(LEFT - 6, y(top * share) + 4, "end", FAINT, tick(top * share, measure)),
    ]),
    ...timeTicks(timeline, x),
    `<polygon points="${shade.join(" ")}" style="fill:${EMBER}" opacity="0.16"/>`,
    ...lines.flatMap(({ label, values, colour, dash }, index) => [
      `<polyline points="${points(values).join(" ")}" fill="none" style="stroke:${colour}" stroke-linejoin="round" stroke-width="${dash ? 1.25 : 2.5}" stroke-dasharray="${dash ?? "none"}"/>`,
      text(
        RIGHT + 8,
        (labelHeights[index] ?? 0) + 4,
        "start",
        colour,
        `${shown(values.at(-1) ?? 0)} ${shortened(label)}`,
      ),
    ]),
    "</svg>",
  ].join("\n");
}

function linesOf(found: Forecast, measure: Measure, other: Forecast | undefined): Line[] {
  const of = ({ timeline }: Forecast): number[] =>
    timeline.map((point) => (measure === "lost" ? point.anyoneLost : point.harms));
  if (other) {
    return [
      { label: "this version", values: of(found), colour: EMBER },
      { label: "the other", values: of(other), colour: INK, dash: DASHES[0] },
    ];
  }
  const names = Object.keys(found.lost);
  if (measure === "harms") return [{ label: "in all", values: of(found), colour: EMBER }];
  if (names.length === 1) return [{ label: names[0] ?? "", values: of(found), colour: EMBER }];
  const likeliest = names
    .sort((a, b) => (found.lost[b] ?? 0) - (found.lost[a] ?? 0))
    .slice(0, MOST_CHARACTERS);
  const each = likeliest.map((label, index) => {
    return {
      label,
      values: found.timeline.map(({ lost }) => lost[label] ?? 0),
      colour: INK,
      dash: DASHES[index],
    };
  });
  return [{ label: "anyone", values: of(found), colour: EMBER }, ...each];
}

/** Every other scene is shaded, and each is numbered where there is room. */
function sceneBands({ timeline }: Forecast, x: (index: number) => number): string[] {
  let from = 0;
  return timeline.flatMap(({ scene }, index) => {
    if (scene < 0 || timeline[index + 1]?.scene === scene) return [];
    const [left, right] = [x(from), x(index)];
    from = index;
    if (right - left < 2) return [];
    const band = `<rect x="${left}" y="${TOP}" width="${round(right - left)}" height="${BOTTOM - TOP}" style="fill:${FAINT}" opacity="${scene % 2 ? 0.09 : 0}"/>`;
    const name = right - left > 60 ? `Scene ${scene + 1}` : `${scene + 1}`;
    return right - left > 10
      ? [band, text(round((left + right) / 2), TOP - 8, "middle", FAINT, name)]
      : [band];
  });
}

/** Steps are evenly spaced, since some take no time at all. The clock is read along the foot. */
function timeTicks(timeline: readonly TimelinePoint[], x: (index: number) => number): string[] {
  let [lastX, lastReading] = [LEFT, "Start"];
  const later = timeline.flatMap(({ seconds }, index) => {
    if (!seconds || x(index) - lastX < 70 || elapsed(seconds) === lastReading) return [];
    [lastX, lastReading] = [x(index), elapsed(seconds)];
    return [
      `<path d="M${lastX} ${BOTTOM}v4" style="stroke:${FAINT}"/>`,
      text(lastX, HEIGHT - 8, "middle", FAINT, lastReading),
    ];
  });
  return [text(LEFT, HEIGHT - 8, "middle", FAINT, "Start"), ...later];
}

function elapsed(seconds: number): string {
  const inUnits = (unit: number): number =>
    seconds < 10 * unit ? round(seconds / unit) : Math.round(seconds / unit);
  if (seconds >= 2 * DAY) return `${inUnits(DAY)} days`;
  if (seconds >= 2 * HOUR) return `${inUnits(HOUR)} hours`;
  return seconds >= MINUTE ? `${Math.round(seconds / MINUTE)} min` : `${seconds} s`;
}

function tick(value: number, measure: Measure): string {
  return measure === "lost" ? `${Number((value * 100).toPrecision(3))}%` : `${Number(value.toPrecision(3))}`;
}

/** The next number up that divides neatly into quarters. */
function roundedUp(value: number): number {
  if (value <= 0) return 1;
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 0.001)));
  return power * ([1, 2, 4, 6, 8].find((digit) => digit * power >= value) ?? 10);
}

/** Moves labels apart, upward from the foot and then down from the top, until none overlap. */
function spacedOut(heights: readonly number[]): number[] {
  const spaced = [...heights];
  const lowestFirst = [...heights.keys()].sort((a, b) => (heights[b] ?? 0) - (heights[a] ?? 0) || b - a);
  let edge = BOTTOM + 15;
  for (const index of lowestFirst) edge = spaced[index] = Math.min(spaced[index] ?? 0, edge - 15);
  edge = TOP - 15;
  for (const index of lowestFirst.reverse()) edge = spaced[index] = Math.max(spaced[index] ?? 0, edge + 15);
  return spaced;
}

function text(x: number, y: number, anchor: string, colour: string, words: string): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}" style="fill:${colour}">${escapeHtml(words)}</text>`;
}

function shortened(label: string): string {
  const letters = [...label];
  return letters.length > 12 ? `${letters.slice(0, 11).join("")}…` : label;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
