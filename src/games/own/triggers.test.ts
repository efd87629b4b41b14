import { expect, test } from "vitest";
import { ADA, playing } from "../../testing/own-rules.js";
import { sleepOutlook } from "../common/rest.js";

const curse = (triggers) => ({ name: "Curse", tracks: [{ name: "curse" }], triggers });

test("the rest form foretells the triggers of a night where the sleeper is", () => {
  const nightly = { when: "rest", do: [{ gain: "curse" }] };
  const triggers = [
    { ...nightly, name: "the-choir-sings" },
    { ...nightly, name: "worse", if: "curse over 0" },
    { ...nightly, name: "damp", place: "Weir" },
    { ...nightly, name: "threshold", when: "enter" },
  ];
  const { campaign } = playing(curse(triggers));
  expect(campaign.gather(sleepOutlook, campaign.party[0], 8 * 3600)).toEqual([
    "“The choir sings”",
    "perhaps “Worse”",
  ]);
});

test("the journal names a trigger above what it did, and not one that did nothing", () => {
  const triggers = [
    { name: "the-choir-sings", when: "rest", if: "curse over 0", do: [{ gain: "curse" }] },
    { name: "bell", for: "party", after: "1 hour", do: [{ say: "It tolls." }] },
  ];
  const play = playing(curse(triggers), [{ ...ADA, curse: 1 }, { name: "Bo" }]).do("rest");
  expect(play.journal.slice(2)).toEqual([
    "Trigger: Bell.",
    "It tolls.",
    "Trigger for Ada: The choir sings.",
    "Ada's Curse rises by 1, to 2.",
  ]);
});

test("a trigger that says nothing cannot keep the clock busy for ever", () => {
  const play = playing(curse([{ name: "idle", every: "1 round" }]));
  expect(() => play.wait("10 years")).toThrow("Wait in shorter steps.");
});

test("in the journal, a track's “The” gives way to its bearer's name", () => {
  const triggers = [{ name: "hum", when: "rest", do: [{ gain: "tune" }] }];
  const play = playing({ name: "Tune", tracks: [{ name: "tune", label: "The tune" }], triggers }).do("rest");
  expect(play.journal.at(-1)).toBe("Ada's tune rises by 1, to 1.");
});
