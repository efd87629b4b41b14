import {
  type Fate,
  type Forecast,
  fateInWords,
  inReadingOrder,
  inWords,
  marginOf,
  percent,
  runsOf,
  runsOfLoss,
} from "../forecast/result.js";

const BAR = 24;
const PART_BLOCKS = ["", ..."▏▎▍▌▋▊▉"];
const MOST_SCENES = 20;
const MOST_FATES = 8;

export function bar(share: number): string {
  const eighths = Math.round(share * BAR * 8);
  return ("█".repeat(Math.floor(eighths / 8)) + PART_BLOCKS[eighths % 8]).padEnd(BAR, "·");
}

function cell(chance: number, runs: number | undefined): string {
  const margin = runs ? ` ±${(marginOf(chance, runs) * 100).toFixed(1)}` : "";
  return `${bar(chance)} ${percent(chance).padStart(6)}${margin.padEnd(6)}`;
}

function row(label: string, cells: readonly string[]): string {
  return `${label.padEnd(27)} ${cells.join("  ")}`.trimEnd();
}

/** One version, or two side by side. */
export function report(versions: readonly Forecast[], files: readonly string[]): string[] {
  const isComparison = versions.length > 1;
  const headings = files.map((file) => file.padEnd(BAR + 13));
  const losses = versions.map((each) => cell(each.anyoneLost, each.simulation?.runs));
  return [
    ...versions.flatMap((each, index) => headline(each, isComparison ? files[index] : undefined)),
    ...(isComparison ? [row("", headings)] : []),
    row("Anyone lost", losses),
    ...Object.keys(across(versions, ({ party }) => party)).flatMap((name) => outcomesOf(name, versions)),
    ...versions.flatMap((each, index) => [
      isComparison ? `\n${files[index]}` : "",
      ...scenesIn(each),
      ...endingsIn(each),
      howFound(each),
    ]),
    "\nIt assumes:",
    ...new Set(versions.flatMap(({ assumptions }) => assumptions.map((each) => `  - ${each}`))),
  ];
}

function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function figure(chance: number, runs: number | undefined): string {
  return `${percent(chance)}${runs ? ` ±${(marginOf(chance, runs) * 100).toFixed(1)}` : ""}`;
}

function sentenceOf(fate: Fate, runs: number | undefined, scenes: Forecast["scenes"] = []): string {
  const scene = scenes[fate.scene ?? -1];
  return printable(
    `${fateInWords(fate)} (${figure(fate.chance, runs)})${scene ? `, above all from “${scene.title}”` : ""}.`,
  );
}

function headline(found: Forecast, file: string | undefined): string[] {
  const lines = found.fates.slice(0, MOST_FATES).map((fate) => sentenceOf(fate, runsOf(found), found.scenes));
  return lines.length ? [...(file ? [`${file}:`] : []), ...lines, ""] : [];
}

function endingsIn(found: Forecast): string[] {
  const rows = found.endings.flatMap((ending) => {
    const { title, chance, anyoneLost, fates, runs } = ending;
    const then = chance
      ? `, and then ${figure(anyoneLost, runsOfLoss(found, ending))} that anyone is lost`
      : "";
    return [
      `  ${printable(title)}: ${figure(chance, runsOf(found))}${then}`,
      ...fates.slice(0, MOST_FATES).map((fate) => `    ${sentenceOf(fate, runs)}`),
    ];
  });
  return rows.length ? ["\nEndings", ...rows] : [];
}

/** All that is in either version. */
function across<Item>(
  versions: readonly Forecast[],
  of: (version: Forecast) => Readonly<Record<string, Item>> | undefined,
): Record<string, Item> {
  return Object.fromEntries(versions.flatMap((each) => Object.entries(of(each) ?? {})));
}

function outcomesOf(name: string, versions: readonly Forecast[]): string[] {
  const fields = Object.keys(across(versions, ({ party }) => party[name])).flatMap((field) => {
    const values = inReadingOrder(across(versions, ({ party }) => party[name]?.[field]));
    const rows = values.map(([value]) => {
      const cells = versions.map(({ party, method, simulation }) => {
        const chances = party[name]?.[field];
        if (!chances) return (party[name] ? "not asked" : "not in it").padEnd(BAR + 13);
        return cell(chances[value] ?? 0, method === "exact" ? 0 : simulation?.runs);
      });
      return row(`    ${inWords(value)}`, cells);
    });
    return [`  ${inWords(field)}${rows.length ? "" : ": none"}`, ...rows];
  });
  return [`\n${name}`, ...fields];
}

function scenesIn({ scenes, worstScene }: Forecast): string[] {
  const rows = scenes.flatMap(({ title, addedRisk, harms }, index) => {
    if (scenes.length > MOST_SCENES && index !== worstScene) return [];
    const scene = `${String(index + 1).padStart(3)}. ${printable(title)}`;
    const risk = `${addedRisk < 0 ? "-" : ""}${percent(Math.abs(addedRisk))}`;
    const remark = index === worstScene && scenes.length > 1 ? "  the worst" : "";
    return `${scene.padEnd(44)}${risk.padStart(10)} ${harms.toFixed(1).padStart(6)}${remark}`;
  });
  return rows.length ? [`${"Scenes".padEnd(44)}Added risk  Harms`, ...rows] : [];
}

function howFound({ simulation }: Forecast): string {
  if (!simulation) return "\nExact: every roll of the dice in its steps is counted.";
  return `\nSimulated ${simulation.runs.toLocaleString("en")} times, and ± is the 95% margin. ${simulation.reason}`;
}
