import { Character } from "../../../engine/character.js";
import { idOf, type Modifier, signed, totalOf } from "../../../engine/index.js";
import { maximumConviction } from "../conviction/points.js";
import { gearOf } from "../gear/kit.js";
import { CORE_ABILITIES, featName, nameOf } from "../hero/feats.js";
import { type Hero, hero } from "../hero/hero.js";
import { keyAbilityOf, skillName, trainingIn } from "../hero/skills.js";
import { sanityLines } from "../sanity/bonus.js";
import { backgroundCalled } from "./backgrounds.js";
import type { Build } from "./build.js";
import { builtFrom } from "./built.js";
import { ruleOfFeat } from "./feats.js";
import { alike, among, partsOf } from "./names.js";
import { INTELLECTUAL_POWERS, POWERS } from "./powers.js";
import { termsOf } from "./terms.js";
import { attacksOf, combatOf, featsOf, powersOf, rolesInWords } from "./totals.js";

export interface Line {
  readonly name: string;
  readonly text: string;
}

/** The player's own sheet, as it would be written out: before any horror has touched it. */
export interface Paper {
  readonly hero: Hero;
  readonly build: Build | null;
  /** `Arcanist 3 · Academic`, or the level of a hero who was typed in. */
  readonly career: string;
  readonly conviction: number;
  readonly sanity: number;
  readonly combat: readonly Modifier[];
  readonly skills: readonly { name: string; ranks: number; bonus: string; note: string }[];
  readonly coreAbility: Line | null;
  readonly feats: readonly Line[];
  readonly powers: readonly Line[];
  /** Of a monster: its gifts that are not powers. */
  readonly traits: readonly Line[];
  readonly languages: readonly Line[];
  readonly gear: readonly string[];
}

function noteOn(build: Build | null, name: string): string {
  return build?.notes.find(({ on }) => alike(on, name) || alike(on, partsOf(name).name))?.text ?? "";
}

/** As it would be for the same sheet with nothing weighing on it. */
function writtenSanity(character: Character): number {
  const { state, campaign } = character;
  const untouched = new Character({ ...state, place: null, parts: {}, timers: [] }, campaign);
  untouched.set(hero, character.get(hero));
  return totalOf(sanityLines(untouched));
}

export function paperOf(character: Character): Paper {
  const [sheet, build, terms] = [character.get(hero), builtFrom(character), termsOf(character.campaign)];
  const line = (name: string, ...texts: (string | undefined)[]): Line => ({
    name,
    text: [...texts, noteOn(build, name)].filter(Boolean).join(" "),
  });
  // The sheet keeps ids, and the build has each name as it was written.
  const written = build ? featsOf(build, terms) : [];
  const learned = build ? powersOf(build, terms) : [];
  const coreAbility = sheet.coreAbility && nameOf(sheet.coreAbility);
  return {
    hero: sheet,
    build,
    career: build
      ? [rolesInWords(build), backgroundCalled(build.background)?.name].filter(Boolean).join(" · ")
      : `Level ${sheet.level}`,
    conviction: maximumConviction(character),
    sanity: writtenSanity(character),
    combat: build
      ? [{ source: "Combat", value: combatOf(build, terms) }, ...attacksOf(build, terms, sheet)]
      : [],
    skills: Object.entries(sheet.skills)
      .filter(([id]) => !(build && id.startsWith("language-")))
      .map(([id, ranks]) => ({
        name: skillName(id),
        ranks,
        note: noteOn(build, skillName(id)),
        bonus: signed(totalOf(trainingIn(character, id)) + (sheet[keyAbilityOf(id)] ?? 0)),
      }))
      .sort((a, b) => a.name.localeCompare(b.name, "en")),
    coreAbility: coreAbility ? line(coreAbility, CORE_ABILITIES[coreAbility]) : null,
    feats: sheet.feats
      .map(featName)
      .map((name) => line(written.find((each) => alike(each, name)) ?? name, ruleOfFeat(name)?.effect)),
    powers: sheet.powers.map((id) => {
      const { name = nameOf(id), rank, role } = learned.find((power) => idOf(power.name) === id) ?? {};
      return line(
        name,
        rank ? `Rank ${rank}.` : "",
        role === "Intellectual" ? INTELLECTUAL_POWERS[name] : "",
      );
    }),
    traits: (build?.gifts ?? []).filter((gift) => !among(POWERS, gift)).map((gift) => line(gift)),
    gear: gearOf(character),
    languages: (build?.languages ?? []).map(({ name, kind, expert }) =>
      line(name, kind === "native" ? "Native." : "", expert ? "Expert." : "Basic."),
    ),
  };
}
