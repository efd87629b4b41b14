import { ABILITIES } from "../../engine/index.js";
import type { Creature } from "../reading.js";
import { alignmentIn, CREATURE_TYPE, numberIn } from "./values.js";

// Each function finds one thing in one creature's text, in which every dash is already a hyphen.

export const SIZE = "Fine|Diminutive|Tiny|Small|Medium(?:-size)?|Large|Huge|Gargantuan|Colossal";
export const RATING = String.raw`\d+(?:[/.]\d+)?|[¼½⅓⅙⅛]|-+`;
export const RATING_LABEL = String.raw`(?:C\.?R\.?|Challenge(?: Rating)?(?: \(CR\))?)(?: ?[:=]| -(?= ?\d))?`;
const ALIGNED = /^(?:(?:Always|Usually|Often) )?([LNC][GNE]|TN|N)\b/;
const SPELT_OUT =
  /^(?:(?:Always|Usually|Often) )?((?:lawful|neutral|chaotic|true) (?:good|neutral|evil)|neutral)\b/i;

const ABILITY =
  /\b(Str|Dex|Con|Int|Wis|Cha|Chr)(?:ength|terity|stitution|elligence|dom|risma)?\b[:.]?\s{0,3}([+-]?\d+|-+|ø|none)/gi;

/** Prose and the AC line mention abilities too, so only a close run of four or more is the real list. */
function abilityRun(text: string): RegExpExecArray[] {
  let run: RegExpExecArray[] = [];
  for (const match of text.matchAll(ABILITY)) {
    const last = run.at(-1);
    const restarts =
      /^str/i.test(match[0]) || run.some(([, name]) => name?.toLowerCase() === match[1]?.toLowerCase());
    if (last && (restarts || match.index - last.index > 45)) {
      if (run.length >= 4) break;
      run = [];
    }
    run.push(match);
  }
  return run.length >= 4 ? run : [];
}

export function abilitiesIn(text: string): Pick<Creature, "values" | "scale"> {
  const run = abilityRun(text);
  // In "Str-10 Int-15" the hyphen only separates.
  const separated = run.every(([all]) => /[a-z]-\d/i.test(all));
  const values: Record<string, number | null | undefined> = {};
  for (const [, name = "", written = ""] of run) {
    values[name.toLowerCase().replace("chr", "cha")] = numberIn(separated ? written.slice(1) : written);
  }
  const signed = !separated && run.some(([, , written = ""]) => /^[+-]\d/.test(written));
  const small = Object.values(values).every((value) => (value ?? 0) < 6);
  return { values, scale: run.length ? (signed || small ? "modifier" : "score") : undefined };
}

/** AD&D's `S 18/76, D 12, C 15, I 9, W 10, Ch 12`. */
export function initialledAbilitiesIn(text: string): Creature["values"] {
  const found = [...text.matchAll(/\b(St?|Dx?|C[no]?|In?|Wi?|Ch):? ?(\d\d?)\b/g)];
  if (found.length < 5) return {};
  const idFor = (initial = ""): string | undefined =>
    initial === "Ch" ? "cha" : ABILITIES.find((id) => id[0] === initial[0]?.toLowerCase());
  return Object.fromEntries(found.map(([, initial, score]) => [idFor(initial), Number(score)]));
}

const BONUS = String.raw`\b[:.]?\s{0,3}([+-] ?\d+|\d+|-+)`;
const SAVES = new RegExp(
  String.raw`(?:\bFort(?:itude)?${BONUS}[\s\S]{0,90}?)?\bRef(?:lex)?${BONUS}[\s\S]{0,90}?\bWill(?:power)?${BONUS}`,
  "i",
);

export function savesIn(text: string): Creature["values"] {
  const [, fort = "", ref = "", will = ""] = SAVES.exec(text) ?? [];
  return { fort: numberIn(fort), ref: numberIn(ref), will: numberIn(will) };
}

const HIT_DICE =
  /^(?:Level\/)?Hit Dice\b ?:?\s{0,3}([^\n;]+)|;\s(?:HD|Hit\sDice)\s([^;]{1,200})|\bhp:? \d+[^(\n]{0,20}\(([^)]{1,200})\)/im;

/** Hit dice of every kind add up. */
export function levelIn(text: string): number | undefined {
  const stated = /\(Level (\d+)\)|^Type:? (\d+)\w\w[- ]level|^Level: ?(\d+)$/im.exec(text);
  if (stated) return Number(stated[1] ?? stated[2] ?? stated[3]);
  const [, listed, runIn, bracketed] = HIT_DICE.exec(text) ?? [];
  const dice = (listed ?? runIn ?? bracketed ?? "").slice(0, 200);
  const total = /(\d+) ?HD\b/i.exec(dice)?.[1];
  if (total) return Number(total);
  const counts = [...dice.matchAll(/(\d+(?:\/\d+)?|[¼½]) ?d\d+/gi)].map(
    ([, count = ""]) => numberIn(count) ?? 0,
  );
  if (counts.length) return counts.reduce((sum, count) => sum + count, 0);
  return (listed && numberIn(/^\d+(?:\/\d)?/.exec(dice)?.[0] ?? "")) || undefined;
}

export function ratingIn(text: string): number | null | undefined {
  const titled = new RegExp(String.raw`^.{0,120}?${RATING_LABEL}\s{0,3}(${RATING})(?![a-z])`, "i").exec(text);
  const listed = new RegExp(String.raw`(?:^|[:;,] )${RATING_LABEL}\s{0,3}(${RATING})`, "im").exec(text);
  return numberIn((titled ?? listed)?.[1] ?? "");
}

export function alignmentOf(text: string): string | undefined {
  const labelled = /\b(?:Alignment|Align|AL|Aln)\b ?[:=-]?\s{0,3}([a-z][a-z /_-]{0,40})/i.exec(text)?.[1];
  // The next label may follow on the same line.
  const words = labelled?.includes(" or ") ? [] : (labelled?.split(" ") ?? []);
  const stated = [3, 2, 1].map((count) => alignmentIn(words.slice(0, count).join(" "))).find(Boolean);
  const leading = text.split("\n", 12).flatMap((line) => ALIGNED.exec(line)?.[1] ?? []);
  const spelt = text
    .split("\n", 12)
    .slice(1)
    .flatMap((line) => SPELT_OUT.exec(line)?.[1] ?? []);
  // Ravenloft's villains have theirs under the name: "9th-level wizard, Lawful Evil".
  const trailing = /, ([a-z]+ (?:good|neutral|evil))$/im.exec(text.split("\n", 3).join("\n"))?.[1];
  return alignmentIn(leading[0] ?? stated ?? labelled ?? spelt[0] ?? trailing ?? "");
}

export function typeIn(text: string): string | undefined {
  const top = text.split("\n", 12);
  const isTypeLine = new RegExp(String.raw`^(?:Size/Type:?\s*|[\w() ]{0,40} )?(?:${SIZE}) |^Type:`, "i");
  // A True20 block has its type among the roles, under the name.
  const lines = [
    ...(new RegExp(String.raw`(?<=CR \S{1,5}; )(?:${SIZE}) [^;]{1,60}`, "i").exec(top.join(" ")) ?? []),
    ...top.slice(1).filter((line) => isTypeLine.test(line)),
    ...(/\(Level \d/i.test(top[0] ?? "") ? top.slice(1, 2) : []),
  ];
  return lines.flatMap((line) => CREATURE_TYPE.exec(line)?.[1]?.toLowerCase() ?? [])[0];
}
