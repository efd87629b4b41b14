import type { Mechanic } from "../engine/mechanic.js";
import type { Act } from "../games/adnd2e/powers/acts.js";
import type { StairPicture } from "../games/adnd2e/powers/picture.js";
import type { AdventurerPicture } from "../games/break/adventurer.js";
import type { Invention } from "../games/break/site/invent/index.js";
import type { ExploredMap, IntruderPicture, SitePicture } from "../games/break/site/picture.js";
import type { AdventuresPicture } from "../games/common/adventures/index.js";
import type { TimetablePicture } from "../games/common/adventures/timetable.js";
import type { ContentTag } from "../games/common/boundaries.js";
import type { PagesPicture } from "../games/common/pages/index.js";
import type { RestOutlook } from "../games/common/rest.js";
import type { EncounterPicture } from "../games/d20/encounter/index.js";
import type { DreadDifficulty } from "../games/d20/fear/dread.js";
import type { FearPicture } from "../games/d20/fear/fear.js";
import type { PhobiasPicture } from "../games/d20/fear/phobias.js";
import type { SitePicture as HauntingPicture, PresencePicture } from "../games/d20/hauntings/pictures.js";
import type { Plan } from "../games/d20/mortuary/plan.js";
import type { Relief } from "../games/d20/taint/cleansing.js";
import type { TaintPicture } from "../games/d20/taint/picture.js";
import type { GroundPicture } from "../games/d20/taint/places.js";
import type { TerrainPicture } from "../games/d20/terrain/picture.js";
import type { TrackPicture } from "../games/own/card.js";
import type { Paper } from "../games/true20/builder/paper.js";
import type { Terms } from "../games/true20/builder/terms.js";
import type { ConvictionPicture } from "../games/true20/conviction/index.js";
import type { CorruptionPicture } from "../games/true20/corruption/index.js";
import type { Prospect } from "../games/true20/investigation/hunt.js";
import type { Sketch } from "../games/true20/rituals/grimoire.js";
import type { RitualsPicture } from "../games/true20/rituals/index.js";
import type { Reckoning } from "../games/true20/rituals/reckoning.js";
import type { SanityPicture } from "../games/true20/sanity/index.js";
import type { Outlook } from "../games/true20/sanity/outlook.js";
import type { UnderWay } from "../games/true20/under-way.js";

// What each mechanic draws, by the mechanic's id. The type check fails on an id that the rules do not have.
// `own.*` stands for every track of the GM's own rule sets.

export interface CharacterPictures {
  readonly "break.adventurer"?: AdventurerPicture;
  readonly "d20.taint"?: TaintPicture;
  readonly "own.*"?: TrackPicture;
  readonly powers?: StairPicture;
  readonly site?: IntruderPicture;
  readonly "true20.builder"?: Paper;
  readonly "true20.conviction"?: ConvictionPicture;
  readonly "true20.corruption"?: CorruptionPicture;
  readonly "true20.sanity"?: SanityPicture;
}

export interface PlacePictures {
  readonly "d20.haunting"?: HauntingPicture;
  readonly "d20.mortuary"?: Plan;
  readonly "d20.presences"?: readonly PresencePicture[];
  readonly "d20.taintedPlaces"?: GroundPicture;
  readonly "d20.terrain"?: TerrainPicture;
  readonly site?: SitePicture;
}

export interface ExploredPictures {
  /** An SVG. */
  readonly "d20.mortuary"?: string;
  readonly site?: ExploredMap;
}

export interface CampaignPictures {
  readonly adventures: AdventuresPicture;
  readonly timetable: TimetablePicture;
  readonly pages: PagesPicture;
  readonly houseRules: Readonly<Record<string, unknown>>;
  readonly players: Readonly<Record<"lines" | "veils", readonly ContentTag[]>> & {
    readonly onShow: string | null;
    readonly mapOnShow: number | null;
  };
  readonly "d20.encounter"?: EncounterPicture;
  readonly "d20.phobias"?: PhobiasPicture;
  readonly "own.*"?: TrackPicture;
  readonly powers?: readonly Act[];
  /** The names of the GM's own. */
  readonly ruleSets: readonly string[];
  readonly site?: object;
  readonly "true20.builder"?: Terms;
  readonly "true20.investigation"?: readonly UnderWay[];
  readonly "true20.powers"?: readonly UnderWay[];
  readonly "true20.rituals"?: RitualsPicture;
}

/** What an action draws beside its form, by the action's id. */
export interface ActionPictures {
  readonly "dread.save": DreadDifficulty;
  readonly "fear.inflict": FearPicture;
  readonly "hunt.start": Prospect;
  readonly rest: readonly RestOutlook[];
  readonly "ritual.design": Sketch;
  readonly "ritual.exorcism": Reckoning;
  readonly "ritual.perform": Reckoning;
  readonly "ritual.seance": Reckoning;
  readonly "ritual.summon-demon": Reckoning;
  readonly "ritual.zombie": Reckoning;
  readonly "sanity.save": readonly Outlook[];
  readonly "site.invent": Invention;
  readonly "taint.cleanse": readonly Relief[];
}

export function picturesOf<Pictures>(
  mechanics: readonly Mechanic[],
  draw: (mechanic: Mechanic) => unknown,
): Pictures {
  const drawn = mechanics.map((mechanic) => [mechanic.id, draw(mechanic)] as const);
  return Object.fromEntries(drawn.filter(([, picture]) => picture !== undefined)) as Pictures;
}
