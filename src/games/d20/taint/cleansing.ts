import {
  attempt,
  type Character,
  characterAction,
  characterTimer,
  choice,
  DAY,
  defineEvent,
  flag,
  type HouseRule,
  type InputOf,
  keysOf,
  listed,
  number,
  optional,
  refuse,
  type StoredKind,
  spelledOut,
  titleOf,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { casterLevelShift, castOn, optionalCaster } from "../spells.js";
import { shown, stripSymptoms } from "../symptoms/showing.js";
import { CASTER_LEVELS_A_POINT, type CleansingSpell, remedyOf, SPELLS } from "./cleansing-spells.js";
import { taintPicture } from "./picture.js";
import { taintOf } from "./places.js";
import { atone, mustAtone } from "./standing.js";
import {
  isSusceptible,
  pointsOf,
  setPoints,
  TAINT,
  taintLevelOf,
  thresholdOf,
  worstLevelOf,
} from "./taint.js";
import { type Level, type LevelName, NONE, nameOf, type TaintTrack, TRACKS } from "./thresholds.js";
import { cureWindow, levelNow, TIMELY_CURES } from "./windows.js";

export const atonementLiftsSymptoms: HouseRule<boolean> = {
  id: "atonementLiftsSymptoms",
  field: flag({ label: "Atonement lifts symptoms", help: "Otherwise only wish and miracle do." }),
};

const cleansed = defineEvent<{ track: TaintTrack; points: number; total: number; by: string }>({
  id: "d20.taint.cleansed",
  topic: TAINT,
  tone: "relief",
  say: ({ track, points, total, by }, name) =>
    `${by} takes ${points} from ${name}'s ${track}, leaving ${total}.`,
  felt: (_, name) => `${name} feels cleaner.`,
});

const castToday = characterTimer<{ spell: CleansingSpell }>({ id: "d20.taint.castToday", phase: "ends" });

/** The points that are left after taking some away, stopping at the foot of any level that may not be left. */
export function lowered(
  character: Character,
  track: TaintTrack,
  points: number,
  mayLeave: (level: Level) => boolean = () => false,
): number {
  let level = taintLevelOf(character, track);
  while (level > NONE && mayLeave(level)) level--;
  const now = pointsOf(character, track);
  return Math.min(now, Math.max(now - points, thresholdOf(character, track, level)));
}

/** Follow it with `recheck`. */
export function lowerTo(character: Character, track: TaintTrack, total: number, by: string): void {
  const points = pointsOf(character, track) - total;
  if (!points) return;
  setPoints(character, track, total);
  character.record(cleansed, { track, points, total, by });
}

function leftBy(spell: CleansingSpell, strength: number, character: Character, track: TaintTrack): number {
  switch (spell) {
    case "remove-curse":
      return lowered(character, track, track === "depravity" ? 1 : 0);
    case "remove-disease":
      return lowered(character, track, track === "corruption" ? 1 : 0);
    case "atonement":
      return lowered(character, track, strength, () => true);
    case "wish":
    case "miracle":
      return Math.max(0, thresholdOf(character, track, taintLevelOf(character, track)) - 1);
    default:
      return lowered(
        character,
        track,
        Math.floor(strength / CASTER_LEVELS_A_POINT[spell]),
        (level) =>
          level <= TIMELY_CURES[spell] && character.timer(cureWindow, { track, level }) !== undefined,
      );
  }
}

function whyNothing(character: Character, spell: CleansingSpell, strength: number): string {
  const { name } = character;
  const only = { "remove-curse": "depravity", "remove-disease": "corruption" }[spell as string];
  const tainted = TRACKS.filter((track) => (only ?? track) === track && taintLevelOf(character, track));
  if (!tainted.length || !worstLevelOf(character))
    return `${name} has no ${only ?? "taint"} that can be removed.`;
  if (strength < ((CASTER_LEVELS_A_POINT as Record<string, number>)[spell] ?? 1)) {
    return `${titleOf(spell)} removes no taint at caster level ${strength}.`;
  }
  const levels = tainted.map((track) => `${nameOf(taintLevelOf(character, track))} ${track}`);
  return `${titleOf(spell)} cannot take ${name} out of ${listed(levels, "or")}, and there is nothing above it to remove.`;
}

function refuseIfBarred(character: Character, spell: CleansingSpell, willing: boolean): void {
  const { name, place } = character;
  if (!willing) refuse(`Taint cannot be taken from ${name} unwillingly.`);
  if (place && taintOf(place)) refuse(`No spell cleanses in ${place.name}: the ground is tainted.`);
  const { left } = character.timer(castToday, { spell }) ?? {};
  if (left) refuse(`${titleOf(spell)} cannot help ${name} again for ${spelledOut(left)}.`);
}

const CASTING = {
  spell: choice({
    label: "Spell",
    options: keysOf(SPELLS),
    initial: "restoration",
  }),
  casterLevel: optional(
    number({ label: "Caster level", help: "The least that can cast it, if left out.", min: 1, max: 99 }),
  ),
  points: optional(
    number({
      label: "Points atoned for",
      help: "Up to the caster level. Atonement needs a quest, and costs the caster 500 XP.",
      min: 1,
      max: 99,
      rare: true,
    }),
  ),
  willing: flag({ label: "The subject is willing", initial: true, rare: true }),
  caster: optionalCaster,
};

/** Refuses a casting that would do nothing. Otherwise returns its effect, for when the spell has worked. */
function effectOf(character: Character, casting: InputOf<typeof CASTING>): () => void {
  const { spell, points, willing, caster, casterLevel: usualLevel = SPELLS[spell] } = casting;
  const casterLevel = Math.max(0, usualLevel + casterLevelShift(character, remedyOf(spell), caster));
  const atoning = spell === "atonement";
  const strength = (atoning ? points : undefined) ?? casterLevel;
  if (strength > casterLevel)
    refuse(`Atonement removes at most ${casterLevel} at caster level ${casterLevel}.`);
  refuseIfBarred(character, spell, willing);
  const lifts = atoning ? character.campaign.houseRule(atonementLiftsSymptoms) : /wish|miracle/.test(spell);

  // Both tracks are measured before any symptom goes, because losing one can move the thresholds.
  const tracks = TRACKS.filter((track) => isSusceptible(character, track));
  const results = tracks.map((track) => ({ track, total: leftBy(spell, strength, character, track) }));
  const helps = results.some(
    ({ track, total }) =>
      total < pointsOf(character, track) ||
      (lifts && character.get(shown)[track].count > taintLevelOf(character, track)),
  );
  if (!helps && !(atoning && mustAtone(character))) refuse(whyNothing(character, spell, strength));

  return () => {
    character.start(castToday, { spell }, DAY);
    for (const { track, total } of results) lowerTo(character, track, total, titleOf(spell));
    const levels = tracks.map((track) => [track, levelNow(character, track)] as const);
    if (lifts) for (const [track, level] of levels) stripSymptoms(character, track, level);
    recheck(character);
    if (atoning) atone(character);
  };
}

function cast(character: Character, casting: InputOf<typeof CASTING>): void {
  const { spell, caster, casterLevel = SPELLS[spell] } = casting;
  const takeEffect = effectOf(character, casting);
  if (castOn(character, { ...remedyOf(spell), casterLevel }, caster)) takeEffect();
}

/** What a casting would do to one track of one character. */
export interface Relief {
  readonly name: string;
  readonly track: TaintTrack;
  readonly from: number;
  readonly to: number;
  readonly level: LevelName;
  /** The levels whose 24 hours it would end in time, and those that it would leave running. */
  readonly averts: readonly LevelName[];
  readonly leaves: readonly LevelName[];
}

/** Casts it and compares, since a picture is drawn on a campaign that is then thrown away. */
function reliefOf(character: Character, casting: InputOf<typeof CASTING>): Relief[] {
  const before = taintPicture(character).meters;
  attempt(character.campaign, () => effectOf(character, casting)());
  return before.flatMap(({ track, points: from, windows }) => {
    const [to, level] = [pointsOf(character, track), taintLevelOf(character, track)];
    const averts = windows.flatMap((open) => (open.level > level ? [nameOf(open.level)] : []));
    const leaves = windows.flatMap((open) => (open.level > level ? [] : [nameOf(open.level)]));
    return to < from ? [{ name: character.name, track, from, to, level: nameOf(level), averts, leaves }] : [];
  });
}

export const cleanse = characterAction({
  id: "taint.cleanse",
  label: "Cleanse by spell",
  help: "Each spell helps a character once a day, and never on tainted ground.",
  group: "Cleanse",
  inputs: CASTING,
  picture: reliefOf,
  rule: cast,
});

export const cleansingKinds: readonly StoredKind[] = [cleansed, castToday];
