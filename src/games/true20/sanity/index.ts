import {
  type Character,
  capitalised,
  characterEntry,
  choice,
  choices,
  effects,
  type Field,
  type Mechanic,
  notes,
  nullable,
  number,
  optional,
  plainEntry,
  type Stat,
  signed,
  stats,
  totalOf,
} from "../../../engine/index.js";
import { hindrances } from "../../common/acting.js";
import { rechecking } from "../../common/scores.js";
import { shakenBy } from "../hero/harm.js";
import { dropOut, returnToPlay } from "../status.js";
import { featEffects, sanityLines } from "./bonus.js";
import { MARKS } from "./boxes.js";
import { commandingVoiceKinds } from "./commanding-voice.js";
import { countFailures, fateIntervenes, sanityAbility, sanityBasis, sanityInUse } from "./house-rules.js";
import { sanityNotes } from "./notes.js";
import { recoveryKinds, setTrack, trackHindrances } from "./recovery.js";
import { recoveryActions, tendingChanged } from "./recovery-actions.js";
import { SANITY_RULES } from "./reference.js";
import { hasTrack, suffered } from "./save.js";
import { saveAction } from "./save-action.js";
import { LIGHTS, lighting } from "./situations.js";
import { menacing } from "./threats.js";
import {
  INSANE,
  isMarked,
  isUnhingedOrWorse,
  type Mind,
  mind,
  SANITY,
  trackEffects,
  trackKinds,
  trackPenalties,
} from "./track.js";

export type SanityPicture = Omit<Mind, "failures">;

/** The bonus, and what is left of it against Fear or Terror once the track takes its toll. */
function sanityStats(character: Character): Stat[] {
  if (!hasTrack(character)) return [];
  const own = sanityLines(character);
  const worn = (["fear", "terror"] as const).flatMap((kind) => {
    const lines = [...own, ...trackPenalties(character, kind)];
    if (lines.length === own.length) return [];
    return { label: `vs ${capitalised(kind)}`, value: signed(totalOf(lines)), lines, altered: true };
  });
  return [{ label: "Sanity", value: signed(totalOf(own)), lines: own }, ...worn];
}

function count(label: string): Field<number> {
  return number({ label, initial: 0, min: 0, max: 999, rare: true });
}

function menaceLevel(label: string): Field<number | null | undefined> {
  const help = "For a creature. It forces Sanity saves, and makes none.";
  return optional(nullable(number({ label, help, min: 0, max: 80, rare: true })));
}

const entry = characterEntry({
  fields: {
    startled: count("Startled"),
    scared: count("Scared"),
    marks: choices({ label: "Boxes ticked", options: MARKS, rare: true }),
    failures: count("Earlier failed saves"),
    fearLevel: menaceLevel("Fear level"),
    terrorLevel: menaceLevel("Terror level"),
  },
  read: (character) => ({ ...character.get(mind), ...character.get(menacing) }),
  write(character, { fearLevel, terrorLevel, ...track }, isNew) {
    if (fearLevel !== undefined) character.set(menacing, { fearLevel });
    if (terrorLevel !== undefined) character.set(menacing, { terrorLevel });
    setTrack(character, track);
    if (track.marks?.includes("insane")) dropOut(character, INSANE);
    else if (track.marks && !isNew && character.status === INSANE.id) returnToPlay(character);
  },
});

export const sanity: Mechanic = {
  id: "true20.sanity",
  title: "Sanity",
  topic: SANITY,
  kinds: [
    ...commandingVoiceKinds,
    tendingChanged,
    ...recoveryKinds,
    suffered,
    lighting,
    menacing,
    ...trackKinds,
  ],
  actions: [saveAction, ...recoveryActions],
  statuses: [INSANE],
  houseRules: [sanityInUse, sanityBasis, sanityAbility, fateIntervenes, countFailures],
  characterEntry: rechecking(entry),
  placeEntry: plainEntry(lighting, { light: choice({ label: "Light", options: LIGHTS, initial: "lit" }) }),
  listeners: [
    effects.listen(trackEffects),
    effects.listen(featEffects),
    hindrances.listen(trackHindrances),
    shakenBy.listen((character) =>
      isMarked(character, "confused") ? [{ cause: "confused", sparesSanity: true }] : [],
    ),
    stats.listen(sanityStats),
    notes.listen(sanityNotes),
  ],
  sheet: {
    sanity: (character) => totalOf(sanityLines(character)),
    startled: (character) => character.get(mind).startled,
    scared: (character) => character.get(mind).scared,
    marks: (character) => character.get(mind).marks,
  },
  sheetWords: { marks: MARKS },
  plights: [
    { words: "confused", gravity: 1, field: "marks", holds: (each) => isMarked(each, "confused") },
    { words: "unhinged or worse", gravity: 2, field: "marks", holds: isUnhingedOrWorse },
    { words: "psychotic", gravity: 3, field: "marks", holds: (each) => isMarked(each, "psychotic") },
  ],
  characterPicture(character): SanityPicture | undefined {
    if (!hasTrack(character)) return undefined;
    const { startled, scared, marks } = character.get(mind);
    return { startled, scared, marks };
  },
  reference: SANITY_RULES,
};
