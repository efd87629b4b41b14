import { describe, expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { presencePictures } from "./pictures.js";

const PARTY = [
  { name: "Ada", level: 5, int: 12, skills: { "knowledge-religion": 9, concentration: 4 } },
  { name: "Bo" },
];
const house = () =>
  table({ game: "d20", party: PARTY, places: [{ name: "House" }] }).do("enter", { place: "House" });
const haunted = (undead = {}) => house().do("presence.add", { name: "Wight", hd: 5, ...undead });
const seen = (game) => presencePictures(game.campaign.places[0])?.[0];

describe("hosts", () => {
  test("a magic item saves at DC 10 + half the Hit Dice + the Charisma modifier", () => {
    const sword = { name: "Wight", hd: 5, cha: 15, host: "the sword", hostIs: "magic", itemSave: 4 };
    expect(seen(house().do("presence.add", sword, [10]))).toBeUndefined();
    expect(seen(house().do("presence.add", sword, [9])).host).toBe("the sword");
  });

  test("an attended object cannot be haunted, nor one bigger than Huge", () => {
    const ring = { name: "Wight", hd: 5, host: "the ring" };
    expect(house().refusal("presence.add", { ...ring, hostIs: "attended" })).toMatch(/cannot be haunted/);
    expect(() => house().do("presence.add", { ...ring, size: "gargantuan" })).toThrow(/gargantuan/);
  });

  test("two presences cannot share a name", () => {
    expect(() => haunted().do("presence.add", { name: "wight", hd: 2 })).toThrow(/already called/);
  });

  test("Intelligence at DC 15 notices one", () => {
    const { journal } = haunted({ host: "the clock" }).do("presence.notice", {}, [14, 14]);
    expect(journal.filter((line) => /wrong/.test(line))).toEqual([
      "Ada feels that something is wrong about the clock.",
    ]);
  });

  test("with no body it cannot be harmed, but it ends with its host", () => {
    const game = haunted({ returns: true });
    expect(game.refusal("presence.destroy")).toMatch(/has no body/);
    expect(seen(game.do("presence.destroy", { by: "host" }))).toBeUndefined();
  });
});

describe("an impermanent home", () => {
  test("is taken once a week for each Hit Die, for a minute a Hit Die", () => {
    const game = haunted().do("presence.appear");
    expect(seen(game.wait("49 rounds")).bodyFor).toBe("1 round");
    expect(seen(game.wait("1 round")).bodyFor).toBeUndefined();
    for (let more = 0; more < 4; more++) game.do("presence.appear").do("presence.withdraw");
    expect(game.wait("6 days").refusal("presence.appear")).toMatch(/5 appearances/);
    expect(seen(game.wait("1 day").do("presence.appear")).appearances).toBe(1);
  });

  test("under 5 Hit Dice a presence has one way of haunting, poltergeist unless told otherwise", () => {
    expect(haunted({ hd: 4 }).refusal("presence.appear")).toMatch(/only as a poltergeist/);
    const game = haunted({ hd: 4, mode: "impermanent-home" }).do("presence.appear");
    expect(game.refusal("presence.move", { object: "a clock" })).toMatch(/only by taking form/);
  });

  test("slain in its body it is gone, unless it is a ghost or the like", () => {
    const slain = (undead) => seen(haunted(undead).do("presence.appear").do("presence.destroy"));
    expect(slain({})).toBeUndefined();
    expect(slain({ returns: true })).toMatchObject({ name: "Wight", bodyFor: undefined });
  });
});

describe("a poltergeist", () => {
  const statue = (size) => ({ object: "a statue", movingParts: false, size });

  test("of 10 HD, Charisma 17 and CR 4 animates a Large object but not a Huge one", () => {
    const game = haunted({ hd: 10, cha: 17, cr: 4 });
    expect(game.refusal("presence.move", statue("huge"))).toMatch(/bigger than Large/);
    expect(game.do("presence.move", statue("large")).journal[0]).toMatch(/CR 3/);
  });

  test.each([
    { hd: 9, cha: 17 },
    { hd: 10, cha: 16 },
  ])("of %j works only moving parts", (undead) => {
    expect(haunted(undead).refusal("presence.move", statue("tiny"))).toMatch(/10 Hit Dice and Charisma 17/);
  });

  test("moves one object a Hit Die in a place, and in an object only that object", () => {
    const game = haunted({ hd: 2 })
      .do("presence.move", { object: "a cart" })
      .do("presence.move", { object: "a door" });
    expect(game.refusal("presence.move", { object: "a loom" })).toMatch(/only 2 objects/);
    game.do("presence.settle").do("presence.move", { object: "a loom" });
    expect(haunted({ host: "the clock" }).refusal("presence.move", { object: "a loom" })).toMatch(
      /only the clock/,
    );
  });
});

describe("an exorcism", () => {
  const ada = { who: "Ada" };
  const isSolid = (game) => seen(game).exorcism.exposed;

  test("interrupted in round 7, it runs in rounds 8 to 17, and holds a spent presence in 18 and 19", () => {
    const game = house().do("place.edit", {
      place: "House",
      presences: [{ name: "Wight", hd: 5, appearances: 5 }],
    });
    expect(seen(game)).toMatchObject({ takesForm: true, poltergeist: true });
    game.do("exorcism.begin", ada).wait("6 rounds").do("exorcism.interrupt", ada);
    expect(isSolid(game.wait("10 rounds"))).toBe(false);
    expect(isSolid(game.wait("1 round", [11]))).toBe(true);
    expect(game.refusal("presence.withdraw")).toMatch(/holds Wight/);
    expect(isSolid(game.wait("1 round", [12]))).toBe(true);
    expect(isSolid(game.wait("1 round", [10]))).toBe(false);
    expect(game.journal).toContain("Wight is free to withdraw.");
    expect(seen(game).appearances).toBe(5);
  });

  test("needs ranks in Knowledge (religion)", () => {
    expect(haunted().refusal("exorcism.begin", { who: "Bo" })).toMatch(/no ranks/);
  });

  test("a failed first check means ten rounds again", () => {
    const game = haunted().do("exorcism.begin", ada).wait("1 hour", [10]).do("exorcism.begin", ada);
    expect(isSolid(game.wait("9 rounds").wait("1 round", [11]))).toBe(true);
  });

  test("forces even a poltergeist into a body, which lasts the round if the exorcist stops to turn it", () => {
    const game = haunted({ hd: 2 }).do("exorcism.begin", ada).wait("1 minute", [11]).do("exorcism.stop", ada);
    expect(seen(game.do("presence.destroy"))).toBeUndefined();
    expect(game.wait("1 minute").journal).toHaveLength(1);
  });

  test("a Concentration check, if the GM allows one, keeps it going", () => {
    const game = haunted()
      .do("exorcism.begin", ada)
      .wait("9 rounds")
      .do("exorcism.interrupt", { ...ada, dc: 15 }, [11]);
    expect(isSolid(game.wait("1 round", [11]))).toBe(true);
  });

  test("ends after ten minutes of holding, for an exorcist who cannot fail", () => {
    const game = haunted().do("character.edit", { ...ada, skills: { "knowledge-religion": 19 } });
    game.do("exorcism.begin", ada).wait("1 week", Array(100).fill(1));
    expect(game.journal.slice(-3)).toEqual([
      "Ada stops chanting.",
      "Wight is free to withdraw.",
      "Wight fades back into a presence.",
    ]);
  });

  test.each([
    ["spell.cast", {}],
    ["symptom.trigger", { when: "speaks-a-spell" }],
  ])("ends with a spell that is lost, by %s", (id, inputs) => {
    const game = haunted().do("character.edit", { ...ada, corruption: 1, corruptionRow: 3 });
    game.do("exorcism.begin", ada).do(id, { ...ada, ...inputs }, [14]);
    expect(game.journal.join(" ")).toMatch(/Ada stops chanting\..*loses/);
    expect(isSolid(game.wait("1 minute"))).toBe(false);
  });

  test.each([
    ["hysterical", 2, { depravity: 6, depravityRow: 3 }],
    ["winded", 3, { corruption: 1, corruptionRow: 10 }],
  ])("ends when a fight staggers a %s exorcist, in round %i", (_, round, symptom) => {
    const game = haunted().do("character.edit", { ...ada, ...symptom });
    game
      .do("exorcism.begin", ada)
      .do("encounter.start")
      .wait(`${round - 2} rounds`);
    expect(game.do("encounter.next").journal).toContain("Ada stops chanting.");
    expect(isSolid(game.wait("1 minute"))).toBe(false);
  });

  test.each([
    ["rest", {}, [20, 20]],
    ["spell.cast", {}],
    ["leave", {}],
    ["health.kill", {}],
    ["condition.add", { condition: "stunned", for: "1 round" }],
  ])("ends with %s", (id, inputs, faces = []) => {
    const game = haunted()
      .do("exorcism.begin", ada)
      .do(id, { ...ada, ...inputs }, faces);
    expect(game.journal).toContain("Ada stops chanting.");
    expect(isSolid(game.wait("1 minute"))).toBe(false);
  });
});
