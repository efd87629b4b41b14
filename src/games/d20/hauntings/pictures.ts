import { type Character, chanceToPass, type Place, ROUND, spelledOut } from "../../../engine/index.js";
import { isTrained } from "../creature/creature.js";
import { EFFECTS } from "./effects.js";
import { CHANT_ROUNDS, chanting, formulaCheck } from "./exorcism.js";
import {
  embodied,
  exposed,
  hauntsAs,
  largestAnimated,
  type Presence,
  presences,
  type Size,
} from "./presence.js";
import { casterLevelOf, dispelDcOf, forceOf, haunting, type Manifestation, reachesOne } from "./site.js";

export interface Exorcist {
  readonly name: string;
  /** Of passing Knowledge (religion), as they are now. */
  readonly chance: number;
}

export interface ChantPicture extends Exorcist {
  readonly holding: boolean;
  readonly rounds: number;
  /** One more than `rounds` just after an interruption. */
  readonly roundsLeft: number;
}

export interface ExorcismPicture {
  readonly exposed: boolean;
  /** Nobody here knows the ritual. */
  readonly wantsExorcist: boolean;
  /** Those here who know the ritual and are not chanting. */
  readonly exorcists: readonly Exorcist[];
  readonly chants: readonly ChantPicture[];
}

function exorcistOf(character: Character): Exorcist {
  return { name: character.name, chance: chanceToPass(formulaCheck(character)) };
}

function exorcismOf(place: Place, presence: string | null): ExorcismPicture {
  const trained = place.present.filter((each) => isTrained(each, "knowledge-religion"));
  return {
    exposed: place.timer(exposed, { presence }) !== undefined,
    wantsExorcist: !trained.length,
    exorcists: trained.filter((each) => !each.timers(chanting).length).map(exorcistOf),
    chants: place.present.flatMap((exorcist) =>
      exorcist
        .timers(chanting)
        .filter(({ data }) => data.presence === presence)
        .map(({ data, left }) => ({
          ...exorcistOf(exorcist),
          holding: data.held > 0,
          rounds: CHANT_ROUNDS,
          roundsLeft: Math.ceil((left ?? 0) / ROUND),
        })),
    ),
  };
}

export interface PresencePicture extends Presence {
  readonly takesForm: boolean;
  readonly poltergeist: boolean;
  readonly animates?: Size;
  /** How long it can keep the body that it has chosen to take. */
  readonly bodyFor?: string;
  readonly exorcism: ExorcismPicture;
}

export function presencePictures(place: Place): PresencePicture[] | undefined {
  const { all } = place.get(presences);
  if (!all.length) return undefined;
  return all.map((presence) => {
    const body = place.timer(embodied, { presence: presence.name });
    return {
      ...presence,
      takesForm: hauntsAs(presence, "impermanent-home"),
      poltergeist: hauntsAs(presence, "poltergeist"),
      animates: largestAnimated(presence),
      bodyFor: body && spelledOut(body.left ?? 0),
      exorcism: exorcismOf(place, presence.name),
    };
  });
}

export interface ManifestationPicture extends Pick<Manifestation, "title" | "narration" | "at" | "when"> {
  readonly effect: string;
  readonly gist: string;
  readonly alone: boolean;
  readonly canBeTested: boolean;
}

export interface SitePicture {
  readonly casterLevel: number;
  readonly dispelDc: number;
  readonly manifestations: readonly ManifestationPicture[];
  readonly exorcism: ExorcismPicture;
}

export function sitePicture(place: Place): SitePicture | undefined {
  const site = place.get(haunting).haunting;
  if (!site) return undefined;
  const manifestations = site.manifestations.map((each) => {
    const [{ title, narration, at, when }, effect] = [each, EFFECTS[each.effect]];
    const [gist, canBeTested] = [effect.gist(forceOf(each)), effect.onlyIfTested === true];
    return { title, narration, at, when, effect: effect.label, gist, alone: reachesOne(each), canBeTested };
  });
  return {
    casterLevel: casterLevelOf(site),
    dispelDc: dispelDcOf(site),
    manifestations,
    exorcism: exorcismOf(place, null),
  };
}
