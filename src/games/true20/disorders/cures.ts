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
import { afflicted, afflictionsOf, DISORDER_IDS, DISORDER_TOPIC, type DisorderId } from "./afflictions.js";
import { setDisorders } from "./onset.js";
import { DISORDERS } from "./table.js";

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
    if (!disorder) return;
    character.start(inCare, care, care.neglect === null ? MONTH : 2 * WEEK);
    const conditions = care.neglect ? [{ source: "The sanitarium", value: -care.neglect }] : [];
    tryCure(character, disorder, [...conditions, ...psychiatristsAid(character, care)]);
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

function cure(character: Character, disorder: DisorderId): void {
  const { disorders, drained } = character.get(afflicted);
  const [sociopathy] = disorder === "sociopathic-tendencies" ? afflictionsOf(character, disorder) : [];
  character.set(afflicted, { drained: drained + (sociopathy?.stacks ?? 0) });
  setDisorders(
    character,
    disorders.filter((each) => each.disorder !== disorder),
  );
  character.record(cured, { title: DISORDERS[disorder].title });
  if (!disordersOf(character).length) character.stop(inCare);
}

function tryCure(character: Character, disorder: DisorderId, modifiers: Modifier[] = []): boolean {
  const against = DISORDERS[disorder].title.toLowerCase();
  const passed = savingThrow(character, "will", {
    difficulty: 15,
    against,
    hazard: "disorder-cure",
    modifiers,
  });
  if (passed) cure(character, disorder);
  return passed;
}

export function outgrowDisorders(character: Character): void {
  for (const disorder of disordersOf(character)) {
    if (!tryCure(character, disorder) && disorder === "weakened-mind") return;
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
