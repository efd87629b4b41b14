import {
  type Character,
  characterTimer,
  defineEvent,
  MONTH,
  type Modifier,
  type StoredKind,
  WEEK,
} from "../../../engine/index.js";
import { AID_BONUS, AID_DIFFICULTY, aid, savingThrow } from "../hero/checks.js";
import {
  afflicted,
  afflictionsOf,
  DISORDER_IDS,
  DISORDER_TOPIC,
  type DisorderId,
  isSame,
  type Which,
} from "./afflictions.js";
import { setDisorders } from "./onset.js";
import { DISORDERS, titleOfDisorder } from "./table.js";

const PSYCHIATRY = "knowledge-behavioral-sciences";

export interface Care {
  /** What a sanitarium takes off the save. Null for personal care. */
  readonly neglect: number | null;
  /** The disorder to begin with. */
  readonly disorder: DisorderId | null;
  /** One of the campaign's characters by id, or the skill bonus of a doctor who has no card. */
  readonly psychiatrist: { readonly id: number } | { readonly bonus: number } | null;
}

const cured = defineEvent<{ title: string }>({
  id: "true20.disorderCured",
  topic: DISORDER_TOPIC,
  tone: "relief",
  say: ({ title }, name) => `${name} is cured of ${title.toLowerCase()}.`,
  felt: (_, name) => `${name} is more like their old self.`,
});

const disturbed = defineEvent({
  id: "true20.careDisturbed",
  topic: DISORDER_TOPIC,
  say: (_, name) => `The shock sets ${name}'s therapy back, and its month begins again.`,
});

export const inCare = characterTimer<Care>({
  id: "true20.inCare",
  topic: DISORDER_TOPIC,
  phase: "recurring",
  rank: () => DISORDER_IDS.length,
  upcoming: ({ name }, { neglect }) => ({
    text: `${name} saves to be cured of a disorder`,
    unless: neglect === null ? "a Sanity save starts the month again" : undefined,
  }),
  fire(character, care) {
    const disorder = underTreatment(character, care);
    const [ailment] = disorder ? ailmentsOf(character, disorder) : [];
    if (!ailment) return;
    character.start(inCare, care, care.neglect === null ? MONTH : 2 * WEEK);
    const conditions = care.neglect ? [{ source: "The sanitarium", value: -care.neglect }] : [];
    tryCure(character, ailment, [...conditions, ...psychiatristsAid(character, care)]);
  },
});

/** In the order of the table, which puts a weakened mind first. */
export function disordersOf(character: Character): DisorderId[] {
  return [...new Set(character.get(afflicted).disorders.map(({ disorder }) => disorder))];
}

export function underTreatment(character: Character, care: Care): DisorderId | undefined {
  const held = disordersOf(character);
  return held.find((id) => id === "weakened-mind") ?? held.find((id) => id === care.disorder) ?? held[0];
}

function psychiatristsAid({ campaign, name }: Character, { psychiatrist }: Care): Modifier[] {
  const against = `${name}'s disorder`;
  if (!psychiatrist) return [];
  if ("id" in psychiatrist) {
    const doctor = campaign.inPlay.find(({ id }) => id === psychiatrist.id);
    return doctor ? aid(doctor, PSYCHIATRY, against) : [];
  }
  const helps = campaign.check({
    by: "The psychiatrist",
    label: "Knowledge (behavioral sciences)",
    against,
    difficulty: AID_DIFFICULTY,
    modifiers: [{ source: "Skill", value: psychiatrist.bonus }],
  });
  return helps ? [{ source: "The psychiatrist's aid", value: AID_BONUS }] : [];
}

/** What one save cures: every instance of a disorder, or with a subject only that one. */
function ailmentsOf(character: Character, disorder: DisorderId): Which[] {
  return DISORDERS[disorder].curedApart ? afflictionsOf(character, disorder) : [{ disorder, subject: null }];
}

function cure(character: Character, ailment: Which): void {
  const { disorder } = ailment;
  const isCured = (each: Which): boolean =>
    DISORDERS[disorder].curedApart ? isSame(each, ailment) : each.disorder === disorder;
  const { disorders, drained } = character.get(afflicted);
  const [sociopathy] = disorder === "sociopathic-tendencies" ? afflictionsOf(character, disorder) : [];
  character.set(afflicted, { drained: drained + (sociopathy?.stacks ?? 0) });
  setDisorders(
    character,
    disorders.filter((each) => !isCured(each)),
  );
  character.record(cured, { title: titleOfDisorder(character, ailment) });
  if (!disordersOf(character).length) character.stop(inCare);
}

function tryCure(character: Character, ailment: Which, modifiers: Modifier[] = []): boolean {
  const against = titleOfDisorder(character, ailment).toLowerCase();
  const passed = savingThrow(character, "will", {
    difficulty: 15,
    against,
    hazard: "disorder-cure",
    topic: DISORDER_TOPIC,
    modifiers,
  });
  if (passed) cure(character, ailment);
  return passed;
}

export function outgrowDisorders(character: Character): void {
  for (const ailment of disordersOf(character).flatMap((disorder) => ailmentsOf(character, disorder))) {
    if (!tryCure(character, ailment) && ailment.disorder === "weakened-mind") return;
  }
}

/** Personal care needs a month in which nothing strange happens. */
export function disturbCare(character: Character): void {
  const [care] = character.timers(inCare);
  if (!care || care.data.neglect !== null || care.left === MONTH) return;
  character.start(inCare, care.data, MONTH);
  character.record(disturbed, null);
}

export const curesKinds: readonly StoredKind[] = [cured, disturbed, inCare];
