import {
  ABILITIES,
  ABILITY_NAMES,
  byId,
  type Character,
  characterEntry,
  counted,
  effects,
  group,
  type Mechanic,
  type Note,
  notes,
  nullable,
  number,
  OWN_SHEET,
  optional,
  type Stat,
  stats,
} from "../../../engine/index.js";
import { DEAD, damageDealt, injured } from "../../common/harm.js";
import { doomedTo } from "../../common/reprieve.js";
import { sleepOutlook, woke } from "../../common/rest.js";
import { rechecking, scoresChanged } from "../../common/scores.js";
import { impliedConditions } from "../conditions/conditions.js";
import { healthActions, revived } from "./actions.js";
import { death } from "./death.js";
import { healingKinds, letBruisesFade, restAhead, wakeRested } from "./healing.js";
import {
  causeOfDeath,
  checkVitals,
  conditionsFromHarm,
  damage,
  fullHitPointLines,
  fullHitPointsOf,
  harmTaken,
  health,
  healthEffects,
  healthKinds,
  hitPointsOf,
} from "./health.js";

const entry = characterEntry({
  fields: {
    hp: optional(
      nullable(
        number({
          label: "Hit points",
          help: "When unhurt. Leave out to keep them on paper.",
          min: 1,
          max: 9999,
        }),
      ),
    ),
    damage: optional(number({ label: "Damage taken", min: 0, max: 9999, rare: true })),
    nonlethal: optional(number({ label: "Nonlethal damage", min: 0, max: 9999, rare: true })),
    negativeLevels: optional(number({ label: "Negative levels", min: 0, max: 99, rare: true })),
    abilityDamage: optional(
      group(
        { label: "Ability damage", rare: true },
        byId(ABILITIES, (id) => optional(number({ label: ABILITY_NAMES[id], min: 0, max: 99 }))),
      ),
    ),
  },
  read: (character) => character.get(health),
  write(character, given) {
    if (!Object.keys(given).length) return;
    character.set(health, given);
    letBruisesFade(character);
  },
});

function hitPointStats(character: Character): Stat[] {
  const { hp, damage } = character.get(health);
  if (hp === null) return [];
  const full = fullHitPointsOf(character);
  const lines = [...fullHitPointLines(character), ...(damage ? [{ source: "Damage", value: -damage }] : [])];
  return [
    { label: "HP", value: damage ? `${full - damage}/${full}` : String(full), lines, altered: full !== hp },
  ];
}

function healthNotes(character: Character): Note[] {
  const { nonlethal, negativeLevels } = character.get(health);
  const found: Note[] = [];
  if (nonlethal) {
    found.push({
      title: `${nonlethal} nonlethal`,
      text: "Fades by a point a level each hour.",
      topic: OWN_SHEET,
    });
  }
  if (negativeLevels) {
    found.push({
      title: counted(negativeLevels, "negative level"),
      text: "Each is −1 on attacks, saves, checks and effective level, and 5 hit points.",
      topic: OWN_SHEET,
    });
  }
  return found;
}

export const hitPoints: Mechanic = {
  id: "d20.health",
  title: "Hit points",
  kinds: [revived, death, ...healingKinds, ...healthKinds],
  statuses: [DEAD],
  characterEntry: rechecking(entry),
  actions: healthActions,
  listeners: [
    doomedTo.listen((character) => (causeOfDeath(character) ? [DEAD.id] : [])),
    effects.listen(healthEffects),
    impliedConditions.listen(conditionsFromHarm),
    scoresChanged.listen(checkVitals),
    harmTaken.listen(letBruisesFade),
    harmTaken.listen((character) => character.campaign.announce(injured, character)),
    damageDealt.listen(damage),
    woke.listen(wakeRested),
    sleepOutlook.listen(restAhead),
    stats.listen(hitPointStats),
    notes.listen(healthNotes),
  ],
  sheet: {
    hp: hitPointsOf,
    nonlethal: (character) => character.get(health).nonlethal,
    negativeLevels: (character) => character.get(health).negativeLevels,
  },
  reference: [
    {
      title: "Hit points and death",
      home: "applied",
      text: "Hit points are optional: without them, damage and healing are only journalled. A character is disabled at 0, dying below that and dead at −10. Nonlethal damage that equals the hit points left staggers, and any more knocks out.",
      ruling:
        "A fall in Constitution leaves at least a hit point a level. Shriveled flesh and negative levels can go below that.",
    },
    {
      title: "Ability damage and negative levels",
      home: "applied",
      text: "Constitution 0 kills, Strength 0 leaves a character helpless, Dexterity 0 paralyzes, and a mental score of 0 knocks out. A negative level is −1 on attacks, saves, checks and caster level, and 5 hit points. As many negative levels as levels kill.",
    },
    {
      title: "Rest",
      home: "applied",
      text: "Eight hours of sleep end fatigue, and heal a hit point a level and a point of each damaged score. One hour turns exhaustion into fatigue. Nonlethal damage fades by a point a level each hour, awake or asleep.",
      ruling:
        "A rest holds a night for each 24 hours or part of them, and each night heals, dreams and saves for itself. Nightmares fatigue, which exhausts someone who was fatigued already. A second bad night only renews the first.",
    },
  ],
};
