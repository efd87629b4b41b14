import {
  type Character,
  characterTimer,
  DAY,
  defineEvent,
  loosely,
  type Option,
  type StoredKind,
  spelledOut,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import type { Trauma } from "../sanity/track.js";
import { crave, craving, influenced } from "./addiction.js";
import {
  type Affliction,
  afflicted,
  afflictionsOf,
  DISORDER_IDS,
  DISORDER_TOPIC,
  type DisorderId,
  disordersInUse,
  flaring,
  isSame,
  type Which,
} from "./afflictions.js";
import { episodeDue } from "./episodes.js";
import { plainSubject, takesPrefix } from "./prefixes.js";
import { DISORDERS, rollDisorder, titleOfDisorder } from "./table.js";

/** `nth` keeps apart two of a kind that are on their way together. */
type Coming = Omit<Affliction, "stacks" | "withdrawal"> & { readonly nth: number };

const foreshadowed = defineEvent<{ title: string; seconds: number }>({
  id: "true20.disorderComing",
  say: ({ title, seconds }, name) => `${title} will show in ${name} in ${spelledOut(seconds)}.`,
});

const setIn = defineEvent<{ title: string; stacks: number }>({
  id: "true20.disorderGained",
  topic: DISORDER_TOPIC,
  tone: "harm",
  say: ({ title, stacks }, name) =>
    stacks > 1
      ? `${name}'s disorder deepens: ${title} ×${stacks}.`
      : `${name} develops a disorder: ${title}.`,
  felt: (_, name) => `Something in ${name} has not healed straight.`,
});

export const coming = characterTimer<Coming>({
  id: "true20.disorderOnset",
  phase: "onset",
  rank: ({ disorder }) => DISORDER_IDS.indexOf(disorder),
  upcoming: (character, which) => ({
    text: `${titleOfDisorder(character, which)} shows in ${character.name}`,
  }),
  fire: afflict,
});

/** Those whose data names one of a character's disorders. */
export const TIMERS_OF_A_DISORDER = [flaring, craving, influenced];

/** Replaces a character's disorders. The timers of those that are gone stop, and a new addiction's starts. */
export function setDisorders(character: Character, disorders: readonly Affliction[]): void {
  const rank = ({ disorder }: Which): number => DISORDER_IDS.indexOf(disorder);
  character.set(afflicted, { disorders: disorders.toSorted((a, b) => rank(a) - rank(b)) });
  for (const kind of TIMERS_OF_A_DISORDER)
    character.stop(kind, (which) => !disorders.some((each) => isSame(each, which)));
  if (!afflictionsOf(character, "psychotic-episodes").length) character.stop(episodeDue);
  for (const addiction of afflictionsOf(character, "addiction")) crave(character, addiction);
}

export function subjectFor(disorder: DisorderId, written: string | null | undefined): string | null {
  if (!written || !DISORDERS[disorder].subject) return null;
  return takesPrefix(disorder) ? plainSubject(written) : written;
}

/** The disorder that a new instance stacks on, if any. Where nothing says which, the GM does. */
function stackedOn(character: Character, { disorder, subject }: Which): Affliction | undefined {
  const held = afflictionsOf(character, disorder);
  if (!DISORDERS[disorder].several) return held[0];
  const alike = held.find((each) => loosely(each.subject ?? "") === loosely(subject ?? ""));
  if (subject || alike || !held.length) return alike;
  const options: Option[] = held.map((each, index) => ({
    id: String(index),
    label: `Deepen ${titleOfDisorder(character, each)}`,
  }));
  const answer = character.choose({
    label: `${DISORDERS[disorder].title} again.`,
    options: [...options, { id: "new", label: "A new one" }],
    fallback: "0",
  });
  return answer === "new" ? undefined : held[Number(answer)];
}

function deepened(character: Character, held: Affliction): Affliction {
  const deeper = { ...held, stacks: held.stacks + 1 };
  if (held.disorder !== "addiction") return deeper;
  const worse = character.choose({
    label: "The addiction deepens. What grows worse?",
    options: [
      { id: "influence", label: "The influence", help: "1 more on the penalty." },
      { id: "withdrawal", label: "Withdrawal", help: "2 more on the Fortitude save." },
    ],
    fallback: "influence",
  });
  return worse === "influence" ? deeper : { ...deeper, withdrawal: (held.withdrawal ?? 0) + 1 };
}

function afflict(character: Character, { nth: _, ...gained }: Coming): void {
  const held = stackedOn(character, gained);
  const now = held ? deepened(character, held) : { ...gained, stacks: 1 };
  const { disorders } = character.get(afflicted);
  setDisorders(character, held ? disorders.map((each) => (each === held ? now : each)) : [...disorders, now]);
  character.record(setIn, { title: titleOfDisorder(character, now), stacks: now.stacks });
  DISORDERS[now.disorder].onset?.(character, now);
  recheck(character);
}

export function awaitOnset(character: Character, gained: Omit<Coming, "nth">, seconds: number): void {
  let nth = 1;
  while (character.timer(coming, { ...gained, nth })) nth++;
  character.start(coming, { ...gained, nth }, seconds);
}

export interface Development {
  /** Rolled, if left out. */
  readonly disorder?: DisorderId;
  readonly subject?: string;
  /** The save that brought it on. */
  readonly trauma?: Trauma | null;
  /** Seconds until it shows: a day, if left out. */
  readonly onset?: number;
}

/** Starts a disorder on its way. It does nothing in a series without them. */
export function develop(character: Character, { trauma, onset = DAY, ...chosen }: Development): void {
  if (!character.campaign.houseRule(disordersInUse)) return;
  const disorder = chosen.disorder ?? rollDisorder(character);
  const buried = disorder === "amnesia" && trauma ? trauma : undefined;
  const subject = subjectFor(disorder, chosen.subject ?? buried?.cause);
  const gained = { disorder, subject, ...(buried && { difficulty: buried.difficulty }) };
  if (onset) character.record(foreshadowed, { title: titleOfDisorder(character, gained), seconds: onset });
  awaitOnset(character, gained, onset);
}

export const onsetKinds: readonly StoredKind[] = [foreshadowed, setIn, coming];
