import {
  type Character,
  type Mechanic,
  type Modifier,
  type Note,
  notes,
  OWN_SHEET,
  type Stat,
  signed,
  stats,
  totalOf,
} from "../../../engine/index.js";
import { featName } from "../hero/feats.js";
import { hero } from "../hero/hero.js";
import { levelCorrected, levelGained } from "../hero/level.js";
import { actionsKinds, buildActions, keepPace } from "./actions.js";
import { backgroundCalled } from "./backgrounds.js";
import type { Build } from "./build.js";
import { built, builtFrom } from "./built.js";
import { ruleOfFeat, SIMPLE_WEAPON_TRAINING } from "./feats.js";
import { roleActions, roleChanged } from "./own-roles.js";
import { paperOf } from "./paper.js";
import { BUILDER_REFERENCE } from "./reference.js";
import { BUILDER_RULES, ownRoles, termsOf } from "./terms.js";
import { combatOf, owns, rolesInWords } from "./totals.js";

function careerNote({ name }: Character, build: Build): Note {
  return {
    title: rolesInWords(build),
    text: `${backgroundCalled(build.background)?.name ?? "No"} background.`,
    buttons: [{ label: "Level up or revise", step: { do: "hero.revise", who: name } }],
  };
}

const UNTRAINED: Note = {
  title: "No combat training",
  text: "−4 on attacks, even with simple weapons. Defense is as usual.",
};

function buildNotes({ campaign }: Character, build: Build): Note[] {
  const playersOwn = build.notes.filter(({ text }) => text).map(({ on, text }) => ({ title: on, text }));
  return owns(build, termsOf(campaign), SIMPLE_WEAPON_TRAINING) ? playersOwn : [UNTRAINED, ...playersOwn];
}

function reminders(character: Character): Note[] {
  const build = builtFrom(character);
  const inCombat = character.get(hero).feats.flatMap((feat) => {
    const rule = ruleOfFeat(featName(feat));
    return rule?.inCombat && rule.effect ? [{ title: rule.name, text: rule.effect }] : [];
  });
  const all = build ? [careerNote(character, build), ...inCombat, ...buildNotes(character, build)] : inCombat;
  return all.map((note) => ({ ...note, topic: OWN_SHEET }));
}

function combatLines(character: Character): Modifier[] | undefined {
  const build = builtFrom(character);
  if (!build) return undefined;
  return [
    { source: "Roles", value: combatOf(build, termsOf(character.campaign)) },
    ...character.modifiers("attack"),
  ];
}

function combatBonus(character: Character): number | null {
  const lines = combatLines(character);
  return lines ? totalOf(lines) : null;
}

function combatStats(character: Character): Stat[] {
  const lines = combatLines(character);
  return lines ? [{ label: "Combat", value: signed(totalOf(lines)), lines, altered: lines.length > 1 }] : [];
}

export const builder: Mechanic = {
  id: "true20.builder",
  title: "Building a hero",
  topic: OWN_SHEET,
  kinds: [...actionsKinds, built, roleChanged, ownRoles],
  actions: [...buildActions, ...roleActions],
  houseRules: BUILDER_RULES,
  listeners: [
    levelGained.listen(keepPace),
    levelCorrected.listen(keepPace),
    notes.listen(reminders),
    stats.listen(combatStats),
  ],
  sheet: { combat: combatBonus },
  characterPicture: paperOf,
  campaignPicture: termsOf,
  reference: BUILDER_REFERENCE,
};
