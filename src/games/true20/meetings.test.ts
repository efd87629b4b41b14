import { describe, expect, test } from "vitest";
import { ada, rolled } from "../../testing/true20.js";
import { paperOf } from "./builder/paper.js";

const ADA = { who: "Ada" };
const LEARNED = { skills: ["Knowledge (supernatural) 1"] };
const IMP = { name: "Imp", kind: "fiend", level: 2, will: 7, cha: 3, wis: 2, malevolence: true };
const circle = (entry = {}, more = {}) =>
  ada({ ...LEARNED, ...entry }, { others: [{ name: "Bo" }], options: { offerRetries: "none" }, ...more }).do(
    "entity.describe",
    IMP,
  );
const RAISING = { ritualist: "Ada", corpse: "Jack" };

/** Each leaves Ada unable to act. */
const BLOWS = [
  ["fleeing this round", "sanity.save", { ...ADA, kind: "fear", difficulty: 10 }, [3]],
  ["stunned this round", "sanity.save", { ...ADA, kind: "terror", difficulty: 10 }, [3]],
  ["catatonic", "character.edit", { ...ADA, marks: ["terrified"] }, []],
  ["unconscious", "ability.damage", { ...ADA, ability: "int", points: 6 }, []],
  ["unconscious", "character.edit", { ...ADA, fatigue: "unconscious" }, []],
  ["possessed", "possession.attempt", { entity: "Imp", victim: "Ada", willing: true }, []],
];

describe.each(BLOWS)("a hero who is %s, by %s,", (state, id, inputs, faces) => {
  const cannot = new RegExp(`^Ada is (${state}|fleeing this round), and cannot`);

  test("breaks off her ritual, and can neither lead nor assist in another", () => {
    const game = circle()
      .do("ritual.zombie", { ...RAISING, roundByRound: true })
      .do(id, inputs, faces);
    expect(game.journal).toContain("Zombie is broken off, and must be begun again.");
    expect(game.refusal("ritual.zombie", RAISING)).toMatch(cannot);
    expect(game.refusal("ritual.zombie", { ...RAISING, ritualist: "Bo", assistants: "Ada" })).toMatch(cannot);
  });

  test("takes up no study", () => {
    const game = circle().do(id, inputs, faces);
    expect(game.refusal("ritual.study", { ...ADA, ritual: "Exorcism" })).toMatch(cannot);
  });

  test("lets her ward go out, with its fatigue save, and uses no power", () => {
    const game = circle({ powers: ["Purifying Light"] }).do("light.ward", { adept: "Ada" });
    expect(game.do(id, inputs, [...faces, 20]).journal).toContain("Ada lets the ward go out.");
    expect(game.refusal("light.blast", { adept: "Ada" })).toMatch(cannot);
  });

  test("shouts at nobody", () => {
    const game = circle({ feats: ["Inspire (Commanding Voice)"] }).do(id, inputs, faces);
    const shouted = { who: "Bo", kind: "fear", difficulty: 10, ifFailed: "commanding-voice" };
    expect(game.do("sanity.save", shouted, [7]).sheet("Bo").startled).toBe(1);
  });
});

test("an assistant who flees gives no aid, and a séance's sitter who is so much as startled breaks it", () => {
  const begun = (id, inputs) =>
    circle().do(id, { ritualist: "Ada", assistants: "Bo", roundByRound: true, ...inputs });
  const scare = { who: "Bo", kind: "fear", difficulty: 10 };
  const raising = begun("ritual.zombie", RAISING).do("sanity.save", scare, [3]).wait("10 minutes", [11, 20]);
  expect(raising.journal).toContain("Ada fails Wisdom against Zombie: 11 vs 12.");
  expect(begun("ritual.seance").do("sanity.save", scare, [7]).journal).toContain(
    "Séance is broken off, and must be begun again.",
  );
});

test("a sitter who drops after the spirit has come breaks the chain, once", () => {
  const game = circle().do("entity.describe", { name: "Wisp", cha: 5 });
  game.do("ritual.seance", { ritualist: "Ada", assistants: "Bo", entity: "Wisp" }, [20, 20]);
  const harm = { who: "Bo", ability: "wis", points: 6 };
  expect(game.do("ability.damage", harm, [20]).journal).toContain("Bo breaks the chain.");
  expect(game.do("ability.damage", harm).journal).not.toContain("Bo breaks the chain.");
});

test("a Blessed who strays loses at once the power that was lent, and the ward that it raised", () => {
  const game = ada({ coreAbility: "Higher Purpose", purpose: { powers: ["Purifying Light"] } });
  game.do("purpose.serve").do("light.ward", { adept: "Ada" }).do("grace.lose", {}, [20]);
  expect(game.journal).toEqual(
    expect.arrayContaining(["Ada lets the ward go out.", "Ada's higher purpose takes back Purifying Light."]),
  );
});

describe("a ritual", () => {
  const inPit = (entry) =>
    circle(entry, { places: [{ name: "Pit", corruption: 1 }] }).do("enter", { place: "Pit" });
  const SEANCE = { ritualist: "Ada", assistants: "Bo" };

  test("in a corrupt place is a corrupt act, at a rank of total level + 3", () => {
    const game = inPit({ level: 5 }).do("ritual.seance", SEANCE, [1, 19, 13]);
    expect(game.journal).toContain("Ada fails Charisma against Corruption: 13 vs 14.");
  });

  test("that corrupts of itself does so once, whatever its place and price", () => {
    const game = inPit().do("power.price", { power: "Imbue Unlife", corruption: "automatic" });
    expect(game.do("ritual.zombie", RAISING, [20, 20, 20, 20]).sheet().corruption).toBe(1);
  });

  test("is barred by its power's requirement, and brings its Terror", () => {
    const priced = (price) => circle().do("power.price", { power: "Mind Touch", ...price });
    expect(priced({ requires: "corruption" }).refusal("ritual.seance", SEANCE)).toMatch(
      /only for those with/,
    );
    expect(priced({ terror: 20 }).do("ritual.seance", SEANCE, [1, 19, 19]).sheet().scared).toBe(1);
  });

  test.each([
    ["dead things", 18],
    ["Zombie", 18],
    ["spiders", 16],
  ])("that raises a zombie, before one who fears %s, is a Terror of %i", (subject, difficulty) => {
    const game = circle({ disorders: [{ disorder: "phobia", subject }] }).do(
      "ritual.zombie",
      RAISING,
      [20, 20, 20, 20],
    );
    expect(game.journal).toContain(`Ada passes Sanity against Terror (Jack): 20 vs ${difficulty}.`);
  });
});

test("a compulsion weighs on a power check that is keyed to Charisma", () => {
  const seer = (disorders) => ada({ cha: 2, adeptLevel: 1, powers: ["True Vision"], disorders });
  const bonus = (t) => rolled(t.do("vision.resist", { adept: "Ada", difficulty: 1 }, [10])).total - 10;
  expect([bonus(seer([])), bonus(seer(["obsessive-compulsive-disorder"]))]).toEqual([6, 5]);
});

test.each([
  ["Great Resolve", { adeptLevel: 7 }, 12],
  ["Higher Guidance", { adeptLevel: 7 }, 15],
])("reading a mind is a corrupt act, at the rank that %s implies", (coreAbility, levels, difficulty) => {
  const game = ada({ level: 7, coreAbility, ...levels, powers: ["Mind Reading"] });
  const use = { adept: "Ada", power: "Mind Reading" };
  expect(rolled(game.do("power.use", use, [20])).difficulty).toBe(difficulty);
  expect(game.do("power.use", { ...use, evil: false }).journal).toEqual(["Ada uses Mind Reading."]);
});

test("a host has the fiend's mind until it leaves, and her own Corruption then tells", () => {
  const game = circle({ wis: -4, will: -2, int: 1 }).do("possession.attempt", {
    entity: "Imp",
    victim: "Ada",
    willing: true,
  });
  expect(game.sheet()).toMatchObject({ will: 7, cha: 3, wis: 2, int: 1, con: -2, status: "active" });
  expect(game.do("possession.end", { entity: "Imp" }).sheet()).toMatchObject({
    cha: 0,
    wis: -6,
    status: "mad",
  });
});

describe("a built hero", () => {
  const soldier = () => ada().do("character.remove", ADA).do("hero.start", { name: "Ada", path: "Soldier" });
  const firearms = (t) => paperOf(t.character()).combat.find(({ source }) => source === "Firearms").value;

  test("has attacks and saves that follow the pencil, up and down", () => {
    const game = soldier();
    const numbers = () => [firearms(game), game.sheet().fort, game.sheet().ref];
    expect(numbers()).toEqual([4, 3, 3]);
    game.do("character.edit", { ...ADA, dex: 1, level: 4 });
    expect(numbers()).toEqual([5, 5, 2]);
    game.do("character.edit", { ...ADA, level: 2, fort: 9 });
    expect(numbers()).toEqual([3, 9, 1]);
  });

  test("fights at −2 while confused", () => {
    expect(
      soldier()
        .do("character.edit", { ...ADA, marks: ["confused"] })
        .sheet().combat,
    ).toBe(-1);
  });

  test("takes Ritual Knowledge only after a week's study, under either name", () => {
    const advance = { feats: ["Ritual Knowledge (Ward)"] };
    const game = soldier().do("ritual.study", { ritual: "Exorcism" }).wait("6 days");
    expect(game.refusal("hero.advance", advance)).toMatch(/needs a week's study/);
    expect(game.wait("1 day").do("hero.advance", advance).sheet().level).toBe(2);
  });
});

test("each amnesia needs a cure of its own", () => {
  const forgetful = () =>
    ada({ disorders: ["the fire", "the well"].map((subject) => ({ disorder: "amnesia", subject })) });
  expect(forgetful().do("disorder.treat", ADA).wait("1 month", [15]).sheet().disorders).toEqual({
    amnesia: 1,
  });
  expect(forgetful().do("level.gain", {}, [14, 15]).journal).toContain("Ada is cured of amnesia (the well).");
});

test("a turn in the trail leaves the hourly check where it was", () => {
  const game = ada({ feats: ["Urban Tracking"] }).do("hunt.start", { tracker: "Ada", quarry: "Jack" });
  game.wait("40 minutes").do("hunt.check", { tracker: "Ada" }, [20]).wait("20 minutes", [20]);
  expect(game.journal).toContain("Ada is a step nearer to Jack: 2 of 5.");
});

describe("Conviction", () => {
  const WILL = { save: "will", difficulty: 15 };

  test("shows its 10 among the modifiers of a reroll, so that the line adds up", () => {
    const game = ada().do("check.save", WILL, [2, 5], ["conviction"]);
    expect(game.journal).toContain("Ada passes Will (Conviction): 15 vs 15.");
  });

  test("that the limit of one a round withholds is spoken of, and the GM may allow it", () => {
    const spent = () => ada().do("conviction.spend");
    expect(spent().do("check.save", WILL, [2], ["limit"]).journal.at(-1)).toMatch(
      /already spent Conviction this round/,
    );
    expect(spent().do("check.save", WILL, [2, 20], ["allow", "conviction"]).sheet().conviction).toBe(1);
    expect(spent().do("conviction.allow").do("conviction.spend").sheet().conviction).toBe(1);
  });
});

test("a ward goes out when its adept is pencilled out of play", () => {
  const game = circle({ powers: ["Purifying Light"] }).do("light.ward", { adept: "Ada" });
  expect(game.do("character.edit", { ...ADA, status: "insane" }).journal).toContain(
    "Ada lets the ward go out.",
  );
});

test.each([
  ["Ada", "ritual.zombie", RAISING],
  ["Bo", "ritual.seance", { ritualist: "Ada", assistants: "Bo" }],
])("%s cannot walk out of %s and leave it running", (who, id, inputs) => {
  const game = circle({}, { places: [{ name: "Parlour" }] }).do("enter", { place: "Parlour" });
  game.do(id, { ...inputs, roundByRound: true }).do("leave", { who });
  expect(game.journal.at(-1)).toMatch(/is broken off/);
});

test("Wisdom and Corruption that are corrected together madden nobody half way", () => {
  const game = ada({ corruption: 4 }).do("character.edit", { ...ADA, wis: -2, corruption: 1 });
  expect(game.sheet()).toMatchObject({ wis: -3, status: "active" });
});
