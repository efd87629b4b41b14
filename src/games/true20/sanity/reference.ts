import type { RuleSummary } from "../../../engine/index.js";

export const SANITY_RULES: readonly RuleSummary[] = [
  {
    title: "Sanity save",
    home: "applied",
    text: "A d20 and the Sanity bonus, against 15 plus the Fear or Terror level. Fear comes of natural frights, and Terror of the supernatural or the traumatic. Missing by 1, 5, 10 or 15 leaves a character startled, spooked, frightened or terrified by Fear, and scared, confused, unhinged or psychotic by Terror.",
    ruling:
      "Startled and scared are counted without limit. Each of the others is one box, and only the result is ticked.",
  },
  {
    title: "Overflow and mental anguish",
    home: "applied",
    text: "A result whose box is ticked moves up to the next free one, and beyond psychotic lies insane. A terrified character who fails against Fear ticks the first free Terror box. Each Terror result also ticks the Fear box that matches it.",
    ruling: "Overflow from Fear skips scared. A matching Fear box that is already ticked passes nothing on.",
  },
  {
    title: "Penalties from the track",
    home: "applied",
    text: "Against Terror: −1 for each scared mark and −1 if confused. Against Fear: the higher of startled and scared, and −1 each for spooked and confused. Confused is also shaken. Unhinged lowers Intelligence, Wisdom and Charisma by 2, and psychotic by 3 instead.",
    ruling: "Being shaken by confusion weighs on recovery checks, but never on Sanity saves.",
  },
  {
    title: "Lost turns",
    home: "reminded",
    text: "For one round the spooked flee or cower, and the frightened and the confused cannot act, lose their dodge bonus and take −2 Defense. After it the frightened have one action a round, as do the psychotic. The terrified lie helpless.",
  },
  {
    title: "The basis of Sanity",
    home: "applied",
    text: "As its own save, Sanity is 2 plus half the level (a third of the level for a minion), plus Wisdom or Charisma. It can instead be the Will save, or the bare ability. Jaded adds 2. Cold-Blooded adds 1, with 1 to Intimidate and 2 against Mind Touch. Alternate Approach keys it to Intelligence or Constitution.",
    ruling:
      "Iron Will and Great Resolve count only when Sanity is Will. Lucky counts unless the key is Charisma. An ordinary uses the minion's base. An Alternate Approach that names no ability takes the better one.",
  },
  {
    title: "Impossible saves and minions",
    home: "applied",
    text: "A natural 20 that still fails leaves a hero only startled or scared; a house rule removes this mercy. A minion who fails is terrified or psychotic at once, unless the Narrator relents.",
    ruling:
      "Minions get no mercy, and neither does a 20 made with Conviction. The mercy also holds for a hero who is terrified.",
  },
  {
    title: "Modifiers to Sanity saves",
    home: "applied",
    text: "A loved one in danger +4, a friend +2. A proven defence +4, a trusted one +2. Forewarned +2. An earlier victory +1, a defeat −1. No escape −1. An innocent taking part −1, a friend −2. Four allies +2, one companion −2, alone −4. Dim light −2, darkness −4. Wounded −4. Loner ignores the penalties for lack of company.",
    ruling:
      "One row counts from each of danger, defence, company and light. Taking part means taking part in the horror. The −1 for each earlier failure restates the track's penalty; a house rule adds it as well.",
  },
  {
    title: "Common shocks",
    home: "applied",
    text: "Fear: a far gunshot 5, a deadly trap 10, a close scream 15, an explosion 20. Terror: a skeleton 5, a corpse 10, great suffering 15, a sacrifice 20. Keep the Difficulty of something supernatural low only if it could be explained away.",
    ruling: "These are final Difficulties, with nothing added.",
  },
  {
    title: "Creatures' Fear and Terror levels",
    home: "applied",
    text: "The level is the creature's own, lowered if it looks harmless. Animals, fey, humanoids, plants, robots and vermin cause Fear. Aberrations, dragons, elementals, oozes, outsiders, supernatural constructs and undead cause Terror. Looks decide for monstrous humanoids and supernatural beasts. A creature with a level is immune to both.",
    ruling:
      "Only a creature that the Narrator gives a level has one. A caged tiger or a stray dog needs none.",
  },
  {
    title: "Regaining your wits",
    home: "applied",
    text: "A Wisdom check of 10 clears a box: each minute for frightened and terrified, hour for confused, day for unhinged and week for psychotic. Startled and spooked fade at one a minute, and scared at one an hour. One helper may Aid, with Knowledge (behavioral sciences) or an interaction skill. Only the Narrator can restore the insane.",
    ruling:
      "Each box keeps its own clock from when it was ticked. Spooked fades before startled. Conviction buys an immediate check for one Fear box, and can reroll any recovery check.",
  },
  {
    title: "After a failed Sanity save",
    home: "applied",
    text: "The player is told what the failure would do, and offered only what they can use: Conviction, Second Chance for Sanity saves, Great Resolve if Sanity is Will, or a companion's Commanding Voice. Once the track is marked, the Brave are offered their own way out.",
    ruling: "Each may be used once on a save, in any order. A scenario takes none unless its step says so.",
  },
  {
    title: "Brave and Commanding Voice",
    home: "applied",
    text: "Brave is a core ability, for a role of your own or, by a house rule, any hero. It spends Conviction to erase startled, spooked and scared. Commanding Voice lets companions reroll a failed Sanity save with the speaker's Charisma. One shout is a standard action, and reaches half the speaker's expert level in people (one at least) who can hear and understand. It has a use a day for each expert level, then one for each point of Conviction.",
    ruling:
      "The speaker's Charisma replaces the key ability, and the new roll stands even if it is worse. Any companion in the same place counts as hearing, and a terrified speaker cannot shout.",
  },
];
