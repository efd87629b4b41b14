import {
  type Character,
  capitalised,
  characterAction,
  choice,
  counted,
  type Effect,
  effects,
  evenTable,
  flag,
  type HouseRule,
  idOf,
  type Mechanic,
  type Note,
  notes,
  type RuleSummary,
  refuse,
} from "../../../engine/index.js";
import { contents } from "../../common/boundaries.js";
import { woke } from "../../common/rest.js";
import { impliedConditions } from "../conditions/conditions.js";
import { ALL_ROLLS } from "../conditions/table.js";
import { levelOf } from "../creature/creature.js";
import { encounterBegan, encounterEnded, roundOf, turnOf } from "../encounter/encounter.js";
import { healingHindrances, NIGHTMARES, sleepTroubles } from "../health/healing.js";
import { spellHurdles } from "../spells.js";
import { MILD, nameOf, TRACKS } from "../taint/thresholds.js";
import { SHRIVELED_FLESH } from "./corruption.js";
import { HUBRISTIC, PROPHETIC } from "./depravity.js";
import { dropSuspicion, rollsKinds, suspicion } from "./rolls.js";
import { COLUMNS, featsPerTrack, nameOfSymptom, rowOf, showingKinds, shown, symptomsOf } from "./showing.js";
import { SYMPTOMS, type Symptom, struck, tell } from "./symptom.js";

const propheticNightmares: HouseRule<boolean> = {
  id: "propheticNightmares",
  field: flag({
    label: "Prophets have nightmares",
    help: "As the nightmare spell without its damage, which stands in for a rule that we could not check.",
    initial: true,
  }),
};

const TRIGGERS = TRACKS.flatMap((track) => COLUMNS[track].flat()).flatMap((symptom) =>
  (symptom.triggers ?? []).map((trigger) => ({ id: idOf(trigger.label), symptom, trigger })),
);

const trigger = characterAction({
  id: "symptom.trigger",
  label: "Set off a symptom",
  help: "Rolls for a symptom whose moment has come at the table.",
  inputs: {
    when: choice({
      label: "When",
      options: TRIGGERS.map(({ id, symptom, trigger }) => ({
        id,
        label: `${trigger.label} (${symptom.title})`,
      })),
    }),
  },
  rule(character, { when }) {
    for (const { symptom, trigger } of TRIGGERS.filter(({ id }) => id === when)) {
      if (!suffers(character, symptom))
        refuse(`${character.name} does not have that symptom (${symptom.title}).`);
      trigger.rule(character);
    }
  },
});

function suffers(character: Character, symptom: Symptom): boolean {
  return symptomsOf(character).includes(symptom);
}

function symptomEffects(character: Character): Effect[] {
  const symptoms = symptomsOf(character);
  const found = symptoms.flatMap((symptom) =>
    symptom.effects.map((effect) => ({ ...effect, source: nameOfSymptom(character.campaign, symptom) })),
  );
  const { misses } = character.get(suspicion);
  if (misses) found.push({ source: "Paranoid", on: [...ALL_ROLLS, "damage"], value: -misses });
  if (symptoms.includes(SHRIVELED_FLESH)) {
    found.push({
      source: nameOfSymptom(character.campaign, SHRIVELED_FLESH),
      on: ["hp"],
      value: -levelOf(character),
    });
  }
  return found;
}

function hasNightmares(character: Character): boolean {
  return suffers(character, PROPHETIC) && character.campaign.houseRule(propheticNightmares);
}

function wakeFromNightmares(character: Character): void {
  if (hasNightmares(character))
    tell(character, "wakes from nightmares, and regains no arcane spells for 24 hours");
}

function symptomNotes(character: Character): Note[] {
  const round = roundOf(character);
  const found = [...new Set(symptomsOf(character))].map(
    (symptom): Note => ({
      title: nameOfSymptom(character.campaign, symptom),
      gist: symptom.gist,
      text: symptom.text,
      topic: SYMPTOMS,
      pressing: round > 0 && symptom.pressingIn?.(round),
      buttons: (symptom.triggers ?? []).map(({ label }) => ({
        label,
        step: { do: trigger.id, who: character.name, when: idOf(label) },
      })),
    }),
  );
  const { bonusFeats } = character.get(shown);
  const text = "The gift that comes with taint: any feat whose prerequisites are met.";
  return bonusFeats ? [...found, { title: counted(bonusFeats, "bonus feat"), text, topic: SYMPTOMS }] : found;
}

const SUMMARIES = TRACKS.flatMap((track) =>
  COLUMNS[track].flatMap((column, index) =>
    column.map((symptom): RuleSummary => {
      const onlyReminds = !symptom.effects.length && symptom.pressingIn && !symptom.conditionIn;
      return {
        title: `${symptom.title} (${nameOf(index + MILD)} ${track})`,
        home: onlyReminds || (symptom.triggers && !symptom.hurdle) ? "reminded" : "applied",
        text: symptom.text,
        ruling: symptom.ruling,
      };
    }),
  ),
);

export const symptoms: Mechanic = {
  id: "d20.symptoms",
  title: "Symptoms of taint",
  topic: SYMPTOMS,
  kinds: [...rollsKinds, ...showingKinds, struck],
  houseRules: [featsPerTrack, propheticNightmares],
  actions: [trigger],
  listeners: [
    contents.listen((campaign) =>
      Object.values(COLUMNS)
        .flat(2)
        .flatMap((each) => [each, { ...each, title: nameOfSymptom(campaign, each) }]),
    ),
    effects.listen(symptomEffects),
    notes.listen(symptomNotes),
    impliedConditions.listen((character) => {
      const round = roundOf(character);
      return round
        ? symptomsOf(character).flatMap((symptom) => symptom.conditionIn?.(round, turnOf(character)) || [])
        : [];
    }),
    encounterBegan.listen((character, surprised) => {
      for (const symptom of symptomsOf(character)) symptom.asEncounterBegins?.(character, surprised);
    }),
    encounterEnded.listen(dropSuspicion),
    spellHurdles.listen((spell, casterLevel) =>
      symptomsOf(spell.caster)
        .flatMap((symptom) => symptom.hurdle?.(spell, casterLevel) || [])
        .map((hurdle) => ({ ...hurdle, topic: SYMPTOMS })),
    ),
    healingHindrances.listen((character, healing) =>
      healing === "divine" && suffers(character, HUBRISTIC) ? [{ source: "hubris", share: 0 }] : [],
    ),
    sleepTroubles.listen((character) => (hasNightmares(character) ? [NIGHTMARES] : [])),
    woke.listen(wakeFromNightmares),
  ],
  sheet: {
    symptoms: (character) => [...new Set(symptomsOf(character).map(({ id }) => id))],
    bonusFeats: (character) => character.get(shown).bonusFeats,
  },
  sheetWords: { symptoms: TRACKS.flatMap((track) => COLUMNS[track].flat().map(({ id }) => id)) },
  tables: TRACKS.map((track) =>
    evenTable(
      `d20.${track}`,
      `${capitalised(track)} symptoms (mild, moderate, severe)`,
      Array.from({ length: 10 }, (_, index) =>
        rowOf(track, index + 1)
          .map(({ title }) => title)
          .join(", "),
      ),
    ),
  ),
  reference: [
    {
      title: "Symptoms",
      home: "applied",
      text: "A d10 picks a row for each track when its first symptom appears. Each worse level adds the next symptom in that row.",
      ruling:
        "Their penalties stack, and count in later saves against taint. The three phobic symptoms replace one another. A new row is rolled only once a track has no symptoms left.",
    },
    {
      title: "Bonus feats",
      home: "applied",
      text: "Moderate taint brings a bonus feat, and severe taint another.",
      ruling:
        "There are two in all, each given once, with the symptom. A house rule gives two for each track.",
    },
    ...SUMMARIES,
  ],
};
