import {
  type Character,
  choice,
  defineAction,
  flag,
  type Note,
  number,
  OWN_SHEET,
  optional,
  refuse,
} from "../../../engine/index.js";
import { passes } from "../hero/checks.js";
import { fatigueSave } from "../hero/fatigue.js";
import { hero } from "../hero/hero.js";
import { ranksIn, skillName } from "../hero/skills.js";
import { entityField, newEntity } from "../rituals/entities.js";
import { SUPERNATURAL, THEOLOGY } from "../rituals/lore.js";
import { bind, nothingCame } from "../rituals/summon-demon.js";
import { adept, assertCanWield, checkLines, hasPower, wield } from "./adept.js";

const POWER = "summon-outsider";

export const summonOutsider = defineAction({
  id: "outsider.summon",
  label: "Summon an outsider",
  help: "The power, against 10 + twice its level. It serves a day for each adept level.",
  inputs: {
    adept,
    level: number({ label: "Its level", min: 1, max: 40, initial: 1 }),
    kind: choice({ label: "Kind", options: ["outsider", "fiend"], initial: "outsider" }),
    entity: optional(entityField("Or one by name", ["fiend", "outsider"])),
    salt: flag({ label: "In a circle of salt", help: "A full round to draw, for +2." }),
  },
  rule(campaign, { adept, entity, kind, salt, ...input }) {
    assertCanWield(adept, POWER);
    const { adeptLevel } = adept.get(hero);
    if (adeptLevel < 6) refuse(`${adept.name} needs 6 adept levels to summon.`);
    const lacking = [SUPERNATURAL, THEOLOGY].find((skill) => !ranksIn(adept, skill));
    if (lacking) refuse(`${adept.name} is not trained in ${skillName(lacking)}.`);
    const level = entity?.level ?? input.level;
    const modifiers = [
      ...checkLines(adept, { source: "Adept level", value: adeptLevel }),
      ...(salt ? [{ source: "A circle of salt", value: 2 }] : []),
    ];
    if (passes(adept, { label: "Summon Outsider", difficulty: 10 + 2 * level, modifiers, hazards: [] })) {
      bind(adept, entity ?? newEntity(campaign, `Summoned ${kind}`, kind, level), adeptLevel);
    } else campaign.record(nothingCame, null);
    fatigueSave(adept, 10 + level);
    wield(adept, POWER);
  },
});

export function summoningNotes(user: Character): Note[] {
  if (!hasPower(user, POWER)) return [];
  return [
    {
      title: "Summon Outsider",
      text: "A standard action, against 10 + twice its level. The fatigue save is against 10 + its level.",
      topic: OWN_SHEET,
      // With no adept named the form opens, and the level can be chosen.
      buttons: [{ label: "Summon", step: { do: "outsider.summon" } }],
    },
  ];
}
