// The disorders that weigh on a character all the time.

import { defineEvent, type Effect, totalOf } from "../../../engine/index.js";
import { EVERY_ROLL } from "../hero/harm.js";
import { hero } from "../hero/hero.js";
import { trackEffects } from "../sanity/track.js";
import { passToNarrator } from "../status.js";
import { DISORDER_TOPIC, type Disorder } from "./afflictions.js";

export const weakenedMind: Disorder = {
  title: "Weakened mind",
  rule: "Each instance costs 1 on Sanity saves and 2 on Will saves to be cured, and every two cost 1 Charisma. No other disorder can be cured while it remains.",
  ruling: "Its penalty counts against its own cure. The Charisma returns when it is cured.",
  describe: ({ stacks }) =>
    `−${stacks} on Sanity saves${stacks > 1 ? `, −${Math.floor(stacks / 2)} Charisma` : ""} and −${2 * stacks} on saves to be cured. It must be cured before any other disorder.`,
  effects: ({ stacks }) => [
    { value: -stacks, on: ["sanity"] },
    { value: -2 * stacks, on: ["disorder-cure"] },
    { value: -Math.floor(stacks / 2), on: ["cha"] },
  ],
};

export const depression: Disorder = {
  title: "Depression",
  rule: "−2 on Will saves, and −1 on other saves and on checks, each 1 worse for a further instance. Sanity saves are untouched.",
  describe: ({ stacks }) =>
    `−${stacks + 1} on Will, and −${stacks} on other saves and checks, but not on Sanity.`,
  effects: ({ stacks }) => [
    { value: -stacks - 1, on: ["will"], except: ["sanity"] },
    { value: -stacks, on: ["save", "ability-check", "skill"], except: ["will", "sanity"] },
  ],
};

export function charismaDrain(points: number): Omit<Effect, "source"> {
  return { value: -points, on: ["cha"], except: ["skill:intimidate"] };
}

export const lostToSociopathy = defineEvent({
  id: "true20.sociopath",
  topic: DISORDER_TOPIC,
  tone: "harm",
  say: (_, name) => `${name} is past feeling anything, and belongs to the Narrator now.`,
});

export const sociopathy: Disorder = {
  title: "Sociopathic tendencies",
  rule: "Each instance drains 1 Charisma, which Intimidate ignores. A character whom it takes to −4 is incurable, and passes to the Narrator.",
  ruling: "The drain outlasts a cure. Being unhinged or psychotic does not count toward the −4.",
  describe: ({ stacks }) =>
    `${stacks} Charisma drained, except for Intimidate. Lost to the Narrator if it reaches −4.`,
  effects: ({ stacks }) => [charismaDrain(stacks)],
  onset(character) {
    // Their own Charisma, even while something else's stands in for it.
    const { cha } = character.get(hero);
    if (cha === null || cha + totalOf(character.modifiers("cha")) - totalOf(trackEffects(character)) > -4)
      return;
    passToNarrator(character);
    character.record(lostToSociopathy, null);
  },
};

export const paranoia: Disorder = {
  title: "Paranoia",
  rule: "−2 on Sense Motive for each instance. Whenever that check fails, the character is sure of a plot.",
  describe: ({ stacks }) =>
    `−${2 * stacks} on Sense Motive. On a failure, they are sure of a plot against them.`,
  effects: ({ stacks }) => [{ value: -2 * stacks, on: ["skill:sense-motive"] }],
};

export const anxiety: Disorder = {
  title: "Generalized anxiety disorder",
  rule: "Each instance costs 1 on attacks, saves and checks, but adds 1 to Notice.",
  ruling: "It weighs on Sanity saves too.",
  describe: ({ stacks }) => `−${stacks} on attacks, saves and checks, but +${stacks} to Notice.`,
  effects: ({ stacks }) => [
    { value: -stacks, on: EVERY_ROLL, except: ["skill:notice"] },
    { value: stacks, on: ["skill:notice"] },
  ],
};

export const delusions: Disorder = {
  title: "Delusions and hallucinations",
  rule: "Voices and half-seen things cost 1 on Notice, Search and Sanity saves for each instance.",
  describe: ({ stacks }) => `Voices and half-seen things: −${stacks} on Notice, Search and Sanity saves.`,
  effects: ({ stacks }) => [{ value: -stacks, on: ["skill:notice", "skill:search", "sanity"] }],
};
