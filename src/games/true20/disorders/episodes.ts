import {
  type Campaign,
  characterTimer,
  defineEvent,
  type StoredKind,
  together,
} from "../../../engine/index.js";
import { savingThrow } from "../hero/checks.js";
import { type Affliction, afflictionsOf, DISORDER_TOPIC, type Disorder, isFlaring } from "./afflictions.js";
import { calm, comesAndGoes } from "./flares.js";

const IN_AN_EPISODE = "in the grip of a psychotic episode";

/** The GM's secret: an episode is owed before the game night ends. */
export const episodeDue = characterTimer({ id: "true20.episodeDue", phase: "ends" });

const foreseen = defineEvent({
  id: "true20.episodeForeseen",
  tone: "harm",
  say: (_, name) => `${name} will have a psychotic episode tonight, when the Narrator chooses.`,
});

function difficultyOf({ stacks }: Affliction): number {
  return 14 + stacks;
}

export function rollForEpisodes(campaign: Campaign): void {
  together(campaign.party, (character) => {
    const [affliction] = afflictionsOf(character, "psychotic-episodes");
    if (!affliction) return;
    const terms = {
      difficulty: difficultyOf(affliction),
      against: "a psychotic episode",
      hazard: "psychotic-episodes",
      covert: true,
      topic: DISORDER_TOPIC,
    };
    if (savingThrow(character, "will", terms)) return;
    character.start(episodeDue, null, null);
    character.record(foreseen, null);
  });
}

export function endEpisodes(campaign: Campaign): void {
  for (const character of campaign.characters) {
    character.stop(episodeDue);
    for (const affliction of afflictionsOf(character, "psychotic-episodes"))
      calm(character, affliction, IN_AN_EPISODE);
  }
}

const { trigger, relief } = comesAndGoes(IN_AN_EPISODE, {
  trigger: "The episode begins",
  relief: "It passes",
});

export const psychoticEpisodes: Disorder = {
  title: "Psychotic episodes",
  tags: ["loss-of-control"],
  rule: "Before each game night, a Will save of 15, and 1 more for each further instance. On a failure the Narrator picks a moment for an episode, during which the character is shaken.",
  ruling: "An episode lasts until the Narrator ends it, or the game night does.",
  describe(affliction, character) {
    if (isFlaring(character, affliction)) return "Ranting, or lost in visions: shaken until it passes.";
    if (character.timer(episodeDue, null)) return "An episode is due tonight, at a moment of your choosing.";
    return `A Will save of ${difficultyOf(affliction)} before each game night, or an episode during it.`;
  },
  shakenBy: "an episode",
  trigger: {
    label: trigger.label,
    barred: (character) => !character.timer(episodeDue, null) && `${character.name} has no episode due.`,
    rule(character, affliction) {
      character.stop(episodeDue);
      trigger.rule(character, affliction);
    },
  },
  relief,
};

export const episodesKinds: readonly StoredKind[] = [episodeDue, foreseen];
