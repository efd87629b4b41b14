import {
  type Campaign,
  defineAction,
  defineEvent,
  definePart,
  Hook,
  type Mechanic,
  text,
} from "../../engine/index.js";

export const nightBegan = new Hook<[campaign: Campaign]>("nightBegan");
export const nightEnded = new Hook<[campaign: Campaign]>("nightEnded");

export const gameNight = definePart({ id: "gameNight", initial: { number: 0, underWay: false } });

export const nightMarked = defineEvent<{ number: number; begins: boolean }>({
  id: "night.marked",
  say: ({ number, begins }) => `Game night ${number} ${begins ? "begins" : "ends"}.`,
});

export const noted = defineEvent<{ text: string }>({ id: "note", say: ({ text }) => text });

export const gameNights: Mechanic = {
  id: "gameNight",
  title: "Game nights",
  kinds: [gameNight, nightMarked, noted],
  actions: [
    defineAction({
      id: "night.start",
      label: "Start a game night",
      help: "Marks the start of an evening's play, and rolls what is due before each one.",
      inputs: {},
      unavailable: (campaign) =>
        campaign.get(gameNight).underWay ? "A game night is already under way." : undefined,
      rule(campaign) {
        const number = campaign.get(gameNight).number + 1;
        campaign.set(gameNight, { number, underWay: true });
        campaign.record(nightMarked, { number, begins: true });
        campaign.announce(nightBegan, campaign);
      },
    }),
    defineAction({
      id: "night.end",
      label: "End the game night",
      help: "Marks the end of an evening's play, for the recap.",
      inputs: {},
      unavailable: (campaign) =>
        campaign.get(gameNight).underWay ? undefined : "No game night is under way.",
      rule(campaign) {
        campaign.announce(nightEnded, campaign);
        campaign.set(gameNight, { underWay: false });
        campaign.record(nightMarked, { number: campaign.get(gameNight).number, begins: false });
      },
    }),
    defineAction({
      id: "note",
      label: "Write a note",
      help: "Adds the GM's own words to the journal.",
      aside: true,
      inputs: { text: text({ label: "Note", long: true }) },
      rule: (campaign, input) => campaign.record(noted, input),
    }),
  ],
};
