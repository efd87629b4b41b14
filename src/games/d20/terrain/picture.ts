import type { Note, Place } from "../../../engine/index.js";
import { hauntedNightDc } from "../hauntings/site.js";
import { taintOf } from "../taint/places.js";
import { hasTerrain, terrainNotes } from "./terrain.js";

/** The place's features, and all that it does to a spell, to healing and to a night's rest. */
export interface TerrainPicture {
  readonly features: readonly Note[];
  readonly cast: readonly string[];
  readonly heal: readonly string[];
  readonly rest: readonly string[];
}

function only(...lines: (string | false | null)[]): string[] {
  return lines.filter((line) => typeof line === "string");
}

export function terrainPicture(place: Place): TerrainPicture | undefined {
  const features = place.campaign.gather(terrainNotes, place);
  const [bog, grass] = [hasTerrain(place, "charnel-bog"), hasTerrain(place, "blackgrass")];
  const [taint, nightDc] = [taintOf(place), hauntedNightDc(place)];
  if (!features.length && !taint && !nightDc) return undefined;
  return {
    features,
    cast: only(
      bog && "Good: Spellcraft DC 15 + level, or it is lost",
      taint && "Good: −1 caster level",
      taint && "Evil: +1 caster level, and Will DC 15 + level or 1 depravity",
      grass && "Evil: Fortitude DC 10 + level or 1 corruption, for subjects too",
    ),
    heal: only(
      bog && "Spellcraft DC 15 + level, or it is lost",
      taint && "−1 caster level",
      grass && "Half the hit points",
    ),
    rest: only(
      bog && "Nightmares: fatigued, and no good spells for a day",
      (bog || grass) && "Nothing heals",
      nightDc !== undefined && `Will DC ${nightDc}, or 1 depravity`,
    ),
  };
}
