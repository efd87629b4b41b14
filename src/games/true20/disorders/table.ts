import { type BuiltInTable, type Character, capitalised, type Holder } from "../../../engine/index.js";
import { type Content, withinLines } from "../../common/boundaries.js";
import { wordingOf } from "../../common/tables/index.js";
import { addiction } from "./addiction.js";
import { DISORDER_IDS, type Disorder, type DisorderId, HIGHEST_FACE, type Which } from "./afflictions.js";
import { psychoticEpisodes } from "./episodes.js";
import { amnesia, compulsion, mania, obsession, phobia } from "./fixations.js";
import { nightTerrors } from "./night-terrors.js";
import { prefixFor, takesPrefix } from "./prefixes.js";
import { anxiety, delusions, depression, paranoia, sociopathy, weakenedMind } from "./standing.js";

export const DISORDERS: Readonly<Record<DisorderId, Disorder>> = {
  "weakened-mind": weakenedMind,
  depression,
  "sociopathic-tendencies": sociopathy,
  "obsessive-compulsive-disorder": compulsion,
  addiction,
  "psychotic-episodes": psychoticEpisodes,
  paranoia,
  phobia,
  "generalized-anxiety-disorder": anxiety,
  "delusions-and-hallucinations": delusions,
  "night-terrors": nightTerrors,
  obsession,
  mania,
  amnesia,
};

export const DISORDER_OPTIONS = DISORDER_IDS.map((id) => ({ id, label: DISORDERS[id].title }));

const HIGHEST = Object.values(HIGHEST_FACE);

export const DISORDER_TABLE: BuiltInTable = {
  id: "true20.disorders",
  name: "Random disorder",
  formula: "1d20",
  rows: DISORDER_IDS.map((id, row) => ({
    from: (HIGHEST[row - 1] ?? 0) + 1,
    to: HIGHEST_FACE[id],
    text: DISORDERS[id].title,
  })),
};

export function contentOfDisorder(holder: Holder, id: DisorderId): Content {
  return {
    title: titleOfDisorder(holder, { disorder: id, subject: null }),
    tags: ["mental-illness", ...(DISORDERS[id].tags ?? [])],
  };
}

export function rollDisorder(character: Character): DisorderId {
  const read = (face: number): DisorderId | undefined => DISORDER_IDS.find((id) => face <= HIGHEST_FACE[id]);
  return withinLines(
    character,
    () => character.rollOn({ label: "Disorder", sides: 20, read }),
    (id) => contentOfDisorder(character, id),
  );
}

/** `Paranoia`, `Addiction (laudanum)`, `Arachnophobia (spiders)`. */
export function titleOfDisorder({ campaign }: Holder, { disorder, subject }: Which): string {
  const from = DISORDER_TABLE.rows[DISORDER_IDS.indexOf(disorder)]?.from ?? 0;
  const wording = wordingOf(campaign, DISORDER_TABLE.id, from);
  const title = wording ?? DISORDERS[disorder].title;
  if (!subject) return title;
  const prefix = takesPrefix(disorder) && !wording ? prefixFor(subject) : undefined;
  return `${prefix ? capitalised(prefix + disorder) : title} (${subject})`;
}
