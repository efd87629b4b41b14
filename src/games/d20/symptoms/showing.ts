import {
  type Campaign,
  type Character,
  characterTimer,
  defineEvent,
  definePart,
  flag,
  Hook,
  type HouseRule,
  listed,
  type StoredKind,
} from "../../../engine/index.js";
import { withinLines } from "../../common/boundaries.js";
import { wordingOf } from "../../common/tables/index.js";
import { type Level, MILD, MODERATE, NONE, type TaintTrack, TRACKS } from "../taint/thresholds.js";
import { CORRUPTION, INTERNAL_CORRUPTION } from "./corruption.js";
import { DEPRAVITY, PHOBIC_ROW } from "./depravity.js";
import { SYMPTOMS, type Symptom } from "./symptom.js";

export const featsPerTrack: HouseRule<boolean> = {
  id: "bonusFeatsPerTrack",
  field: flag({
    label: "Bonus feats for each track of taint",
    help: "Up to four. Otherwise there are two in all.",
  }),
};

export const COLUMNS = { corruption: CORRUPTION, depravity: DEPRAVITY };

const PRINTED_AT = new Map(
  Object.entries(COLUMNS).flatMap(([track, columns]) =>
    columns.flatMap((symptoms, column) =>
      symptoms.map((symptom, index) => [symptom, { track, column, row: index + 1 }] as const),
    ),
  ),
);

interface Showing {
  /** The d10. Null while no symptom shows. */
  readonly row: number | null;
  /** How many of the row's symptoms show, mildest first. */
  readonly count: number;
  /** The most that ever have, so that no bonus feat is given twice. */
  readonly most: number;
}

interface Shown extends Record<TaintTrack, Showing> {
  /** The levels whose corruption symptom is replaced by internal corruption. */
  inward: readonly Level[];
  bonusFeats: number;
}

const UNMARKED: Showing = { row: null, count: 0, most: 0 };

export const shown = definePart<Shown>({
  id: "d20.symptoms",
  topic: SYMPTOMS,
  initial: { corruption: UNMARKED, depravity: UNMARKED, inward: [], bonusFeats: 0 },
});

export const symptomsChanged = new Hook<[character: Character]>("d20.symptomsChanged");

export function rowOf(track: TaintTrack, row: number): Symptom[] {
  return COLUMNS[track].flatMap((column) => column[row - 1] ?? []);
}

/** What a symptom is called in this campaign, where the GM may have reworded its row. */
export function nameOfSymptom(campaign: Campaign, symptom: Symptom): string {
  const printed = PRINTED_AT.get(symptom);
  const names = printed && wordingOf(campaign, `d20.${printed.track}`, printed.row)?.split(",");
  return names?.[printed?.column ?? 0]?.trim() || symptom.title;
}

function symptomsOn(character: Character, track: TaintTrack): Symptom[] {
  const { inward, [track]: showing } = character.get(shown);
  if (showing.row === null) return [];
  const symptoms = rowOf(track, showing.row).slice(0, showing.count);
  if (track === "depravity") return showing.row === PHOBIC_ROW ? symptoms.slice(-1) : symptoms;
  return symptoms.map((each, index) => (inward.includes(index + MILD) ? INTERNAL_CORRUPTION : each));
}

export function symptomsOf(character: Character): Symptom[] {
  return [...symptomsOn(character, "corruption"), ...symptomsOn(character, "depravity")];
}

const appeared = defineEvent<{ title: string; text: string }>({
  id: "d20.symptom.appeared",
  topic: SYMPTOMS,
  tone: "harm",
  say: ({ title, text }, name) => `A symptom sets in for ${name}: ${title.toLowerCase()}. ${text}`,
});

const lifted = defineEvent<{ titles: readonly string[] }>({
  id: "d20.symptom.lifted",
  topic: SYMPTOMS,
  tone: "relief",
  say: ({ titles }, name) => `Lifted from ${name}: ${listed(titles).toLowerCase()}.`,
});

const featGained = defineEvent({
  id: "d20.symptom.feat",
  topic: SYMPTOMS,
  say: (_, name) => `${name} gains a bonus feat: any whose prerequisites are met.`,
});

function recurringOf(character: Character, id: string): Symptom["recurring"] {
  return symptomsOf(character).find((symptom) => symptom.id === id)?.recurring;
}

const recurs = characterTimer<{ symptom: string }>({
  id: "d20.symptom.recurs",
  topic: SYMPTOMS,
  phase: "recurring",
  upcoming: (character, { symptom }) => ({
    text: `${character.name} ${recurringOf(character, symptom)?.upcoming}`,
  }),
  fire(character, { symptom }) {
    const recurring = recurringOf(character, symptom);
    if (!recurring) return;
    character.start(recurs, { symptom }, recurring.every);
    recurring.rule(character);
  },
});

/** Sets a track's symptoms outright, with the bonus feats and the timers that go with them. */
export function showSymptoms(
  character: Character,
  track: TaintTrack,
  row: number | null,
  wanted: number,
): void {
  const was = character.get(shown);
  const count = row === null ? NONE : wanted;
  const rewarded = character.campaign.houseRule(featsPerTrack) ? [track] : TRACKS;
  const feats = Math.max(0, count - Math.max(MODERATE - 1, ...rewarded.map((each) => was[each].most)));
  character.set(shown, {
    [track]: { row: count ? row : null, count, most: Math.max(count, was[track].most) },
    bonusFeats: was.bonusFeats + feats,
  });
  character.stop(recurs, ({ symptom }) => !recurringOf(character, symptom));
  for (const { id, recurring } of symptomsOn(character, track)) {
    if (recurring && !character.timer(recurs, { symptom: id }))
      character.start(recurs, { symptom: id }, recurring.every);
  }
  character.campaign.announce(symptomsChanged, character);
}

/** The whole row is judged against the table's lines, since the first symptom commits a character to all three. */
function rollRow(character: Character, track: TaintTrack): number {
  return withinLines(
    character,
    () => character.rollOn({ label: `Symptom of ${track}`, sides: 10, read: (face) => face }),
    (row) => ({
      title: listed(rowOf(track, row).map((each) => nameOfSymptom(character.campaign, each))),
      tags: [...new Set(rowOf(track, row).flatMap(({ tags }) => tags))],
    }),
  );
}

/** Brings out the track's symptoms, as far as this level's. */
export function manifest(character: Character, track: TaintTrack, level: Level): void {
  const { bonusFeats, [track]: was } = character.get(shown);
  showSymptoms(character, track, was.row ?? rollRow(character, track), level);
  for (const symptom of symptomsOn(character, track).slice(was.count - level)) {
    character.record(appeared, { title: nameOfSymptom(character.campaign, symptom), text: symptom.text });
  }
  for (let feat = bonusFeats; feat < character.get(shown).bonusFeats; feat++)
    character.record(featGained, null);
}

/** Takes away every symptom above this level. */
export function stripSymptoms(character: Character, track: TaintTrack, level: Level): void {
  const { row, count } = character.get(shown)[track];
  if (count <= level) return;
  const gone = symptomsOn(character, track).slice(level - count);
  showSymptoms(character, track, row, level);
  character.record(lifted, { titles: gone.map((each) => nameOfSymptom(character.campaign, each)) });
}

export const showingKinds: readonly StoredKind[] = [shown, appeared, lifted, featGained, recurs];
