import {
  type Character,
  defineEvent,
  definePart,
  keysOf,
  OWN_SHEET,
  type StoredKind,
} from "../../../engine/index.js";
import { saves } from "../creature/checks.js";
import { inflictForEncounter } from "../encounter/encounter.js";
import { hasMet, hasMetItsLike, meet } from "../encounter/met.js";
import { PHOBIC_ROW } from "../symptoms/depravity.js";
import { shown } from "../symptoms/showing.js";
import { CREATURE_KINDS, inWords, type PhobiaObject } from "./objects.js";

export const DEGREES = {
  mild: { dc: 12, fear: "shaken" },
  moderate: { dc: 14, fear: "frightened" },
  severe: { dc: 16, fear: "panicked" },
} as const;

export type Severity = keyof typeof DEGREES;

export const SEVERITIES = keysOf(DEGREES);

export const SAVES_TO_OVERCOME = 10;

export interface Phobia {
  readonly object: PhobiaObject;
  readonly severity: Severity;
  /** Saves passed in a row against it. */
  readonly streak: number;
}

/** `symptomFears` is the object of a phobic symptom, whose severity is the symptom's own. */
export const phobic = definePart<{ phobias: readonly Phobia[]; symptomFears: PhobiaObject | null }>({
  id: "d20.phobias",
  topic: OWN_SHEET,
  initial: { phobias: [], symptomFears: null },
});

export const phobiaEnded = defineEvent<{ object: PhobiaObject; by: string }>({
  id: "d20.phobia.ended",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ object, by }, name) => `${name} no longer fears ${inWords(object)}, thanks to ${by}.`,
});

export function symptomSeverityOf(character: Character): Severity | undefined {
  const { row, count } = character.get(shown).depravity;
  return row === PHOBIC_ROW ? SEVERITIES[count - 1] : undefined;
}

/** The symptom's phobia, once the GM has named its object, comes first. */
export function phobiasOf(character: Character): Phobia[] {
  const { phobias, symptomFears } = character.get(phobic);
  const severity = symptomSeverityOf(character);
  return [...(severity && symptomFears ? [{ object: symptomFears, severity, streak: 0 }] : []), ...phobias];
}

/** The worse, if the character fears it both by symptom and otherwise. */
export function phobiaOf(character: Character, object: PhobiaObject): Phobia | undefined {
  return phobiasOf(character)
    .filter((phobia) => phobia.object === object)
    .sort((a, b) => DEGREES[b.severity].dc - DEGREES[a.severity].dc)[0];
}

/** Replaces the character's own phobia of this object. Given none, it removes it. */
export function setPhobia(character: Character, object: PhobiaObject, phobia?: Omit<Phobia, "object">): void {
  const others = character.get(phobic).phobias.filter((each) => each.object !== object);
  const phobias = phobia ? [...others, { ...phobia, object }] : others;
  character.set(phobic, { phobias: phobias.toSorted((a, b) => a.object.localeCompare(b.object, "en")) });
}

export interface Fright {
  readonly object: PhobiaObject;
  /** The kind of creature, the caster or the situation. Each is one exposure in an encounter. */
  readonly what: string;
  readonly cr: number;
  readonly dcModifier?: number;
}

/** "Centipedes" may be the "monstrous centipedes" of a moment ago. Only the GM knows. */
function isMoreOfTheSame(character: Character, { object, what }: Fright): boolean {
  if (!hasMetItsLike(character, `${object} phobia`, what.split(" ").at(-1) ?? what)) return false;
  const answer = character.choose({
    label: `Has already faced something named like “${what}”. Is this the same kind?`,
    options: [
      { id: "same", label: "The same kind", help: "One exposure, so no new save." },
      { id: "other", label: "Another kind", help: "A new save, and its fear stacks." },
    ],
    fallback: "other",
  });
  return answer === "same";
}

/** Tells whether the character had to roll. */
export function face(character: Character, fright: Fright): boolean {
  const { object, what, cr, dcModifier = 0 } = fright;
  const phobia = phobiaOf(character, object);
  const source = `${object} phobia: ${what}`;
  if (!phobia || hasMet(character, source)) return false;
  const isKnown = CREATURE_KINDS.includes(object) && isMoreOfTheSame(character, fright);
  meet(character, source);
  if (isKnown) return false;
  const { dc, fear } = DEGREES[phobia.severity];
  const difficulty = dc + Math.max(0, Math.floor(cr)) + dcModifier;
  const passed = saves(character, "will", difficulty, `a fear of ${inWords(object)}`);
  if (!passed) inflictForEncounter(character, fear, source);
  if (phobia.severity === "mild" && character.get(phobic).phobias.includes(phobia)) {
    keepCount(character, phobia, passed ? phobia.streak + 1 : 0);
  }
  return true;
}

function keepCount(character: Character, { object, severity }: Phobia, streak: number): void {
  const overcome = streak >= SAVES_TO_OVERCOME;
  setPhobia(character, object, overcome ? undefined : { severity, streak });
  if (overcome) character.record(phobiaEnded, { object, by: "facing it ten times running" });
}

export const phobiaKinds: readonly StoredKind[] = [phobic, phobiaEnded];
