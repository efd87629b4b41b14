import {
  type Campaign,
  type Character,
  characters,
  defineAction,
  defineEvent,
  listed,
  type Mechanic,
  optional,
  ROUND,
  refuse,
  who,
} from "../../../engine/index.js";
import { checkUpkeep } from "../../common/acting.js";
import { impliedConditions } from "../conditions/conditions.js";
import { encounterBegan, encounterKinds, endEncounter, fighting, roundOf, turnOf } from "./encounter.js";

export interface EncounterPicture {
  /** 0 while there is no encounter. */
  readonly round: number;
}

const began = defineEvent<{ surprised: readonly string[] }>({
  id: "d20.encounter.began",
  say: ({ surprised }) =>
    `An encounter begins${surprised.length ? `, to the surprise of ${listed(surprised)}` : ""}.`,
});

const roundBegan = defineEvent<{ round: number }>({
  id: "d20.encounter.round",
  tone: "quiet",
  say: ({ round }) => `Round ${round}.`,
});

const ended = defineEvent({ id: "d20.encounter.ended", say: () => "The encounter is over." });

function roundIn(campaign: Campaign): number {
  return Math.max(0, ...campaign.party.map(roundOf));
}

function unlessFighting(campaign: Campaign): string | undefined {
  return roundIn(campaign) ? undefined : "No encounter is under way.";
}

function join(character: Character, surprised: readonly Character[]): void {
  const caught = surprised.includes(character);
  character.start(fighting, { round: 1, surprised: caught }, ROUND);
  character.campaign.announce(encounterBegan, character, caught);
  checkUpkeep(character);
}

const start = defineAction({
  id: "encounter.start",
  label: "Start an encounter",
  help: "Begins round 1, and rolls for the symptoms that strike as a fight opens.",
  group: "Encounter",
  inputs: { who, surprised: optional(characters({ label: "Surprised" })) },
  rule(campaign, { who = campaign.party, surprised = [] }) {
    const joining = [...new Set([...who, ...surprised])].filter((each) => each.inPlay && !roundOf(each));
    if (!joining.length)
      refuse(roundIn(campaign) ? "They are already in an encounter." : "Nobody is in play.");
    campaign.record(began, { surprised: surprised.map(({ name }) => name) });
    campaign.inTurn(joining, join, surprised);
  },
});

const next = defineAction({
  id: "encounter.next",
  label: "Next round",
  help: "Six seconds pass.",
  inputs: {},
  unavailable: unlessFighting,
  rule(campaign) {
    campaign.record(roundBegan, { round: roundIn(campaign) + 1 });
    campaign.thenWait(ROUND);
  },
});

const end = defineAction({
  id: "encounter.end",
  label: "End the encounter",
  help: "Ends whatever was to last for the encounter, such as a phobia's fear.",
  inputs: {},
  unavailable: unlessFighting,
  rule(campaign) {
    campaign.record(ended, null);
    campaign.inTurn(campaign.characters, endEncounter);
  },
});

export const encounters: Mechanic = {
  id: "d20.encounter",
  title: "Encounters",
  kinds: [began, roundBegan, ended, ...encounterKinds],
  actions: [start, next, end],
  listeners: [
    impliedConditions.listen((character) =>
      roundOf(character) && !turnOf(character) ? ["flat-footed"] : [],
    ),
  ],
  sheet: { round: roundOf },
  campaignPicture: (campaign): EncounterPicture => ({ round: roundIn(campaign) }),
  reference: [
    {
      title: "Encounters",
      home: "applied",
      text: "Start an encounter, say who is surprised, and step through its rounds. Symptoms that bite in combat are rolled or shown in the right round. Initiative and the battle map stay on your table.",
      ruling:
        "A surprise round counts as round 1, and whoever is surprised has their first turn in round 2. An encounter left running ends by itself after ten minutes, and so does anything that lasts for the encounter.",
    },
  ],
};
