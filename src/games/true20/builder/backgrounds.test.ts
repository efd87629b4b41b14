import { expect, test } from "vitest";
import { draft, levels } from "../../../testing/builds.js";
import { backgroundCalled } from "./backgrounds.js";
import { featsOf, ranksOf } from "./totals.js";

test.each([
  [
    "academic",
    "",
    "Medicine, Knowledge (art)",
    "Talented (Medicine, Knowledge (art)); Well-Informed",
    "Skill Mastery",
  ],
  ["athlete", "Run, Iron Will", "Jump, Concentration", "Run; Iron Will", "Tough"],
  [
    "blue-collar",
    "Tireless, Skill Focus (Drive)",
    "Craft (masonry), Drive",
    "Tireless; Skill Focus (Drive)",
    "Improvised Tools",
  ],
  ["creative", "Jaded", "Perform, Knowledge (supernatural)", "Jaded", "Jack-of-All-Trades"],
  ["criminal", "", "Stealth, Sleight of Hand", "Connected; Contacts", "Weapon Training"],
  ["dilettante", "", "Knowledge (wine)", "Connected; Wealth", "Skill Mastery"],
  ["investigative", "", "Notice, Search", "Contacts; Firearms Training", "Well-Informed"],
  ["law-enforcement", "", "Drive, Intimidate", "Firearms Training; Improved Disarm", "Stunning Attack"],
  [
    "medical",
    "",
    "Search, Knowledge (behavioral science)",
    "Skill Focus (Medicine); Second Chance (Provide Care)",
    "Master Plan",
  ],
  [
    "military",
    "Endurance, Improved Critical",
    "Demolitions, Survival",
    "Endurance; Improved Critical",
    "Seize Initiative",
  ],
  ["religious", "", "", "Dedicated; Skill Focus (Knowledge (theology and philosophy))", "Imbue Item"],
  [
    "technical",
    "Talented (Drive, Search)",
    "Computers, Craft (chemical)",
    "Contacts; Talented (Drive, Search)",
    "Improvised Tools",
  ],
  [
    "white-collar",
    "Talented (Bluff, Notice)",
    "Diplomacy, Knowledge (law)",
    "Connected; Talented (Bluff, Notice)",
    "Fascinate",
  ],
])(
  "the %s background gives its feats, and two skills at 4 ranks",
  (background, backgroundFeats, backgroundSkills, feats, favoured) => {
    const { build, terms, faults, open } = draft({
      background,
      backgroundFeats,
      backgroundSkills,
      goodSave: "will",
    });
    expect(faults).toEqual([]);
    expect(open).toEqual([
      "6 ability points left to choose.",
      "4 feats left to choose.",
      "8 starting skills left to choose.",
    ]);
    expect(featsOf(build, terms).join("; ")).toBe(feats);
    expect([...ranksOf(build).values()]).toEqual([4, 4]);
    expect(backgroundCalled(background).favoured).toContain(favoured);
    expect(draft({ background, backgroundSkills: "Pilot" }).faults).toEqual([
      expect.stringMatching("Pilot is not a bonus skill"),
    ]);
  },
);

test("a background gives no more than it offers", () => {
  expect(draft({ background: "athlete", backgroundFeats: "Run, Tireless, Endurance" }).faults).toHaveLength(
    1,
  );
  expect(draft({ background: "creative", backgroundSkills: "Craft (chemical)" }).faults).toHaveLength(1);
  expect(draft({ background: "creative", backgroundFeats: "False Attack" }).faults[0]).toMatch(
    "for warrior roles",
  );
  expect(draft({ background: "athlete", backgroundSkills: "Swim, Swim" }).faults[0]).toMatch(
    "Swim would have 8 ranks",
  );
});

test("an ordinary has the background's skills, but not its feats", () => {
  const { build, terms } = draft({ background: "religious", levels: levels("Ordinary") });
  expect([featsOf(build, terms), ranksOf(build).size]).toEqual([[], 2]);
});

test("abilities cost six points, negatives pay back, and none starts above +5", () => {
  expect(draft({ abilities: { str: 5, dex: 3, int: -2 } }).faults).toEqual([]);
  expect(draft({ abilities: { str: 5, dex: 2 } }).faults).toEqual([
    "That is 1 ability point more than the 6 allowed.",
  ]);
  expect(draft({ abilities: { str: 6 } }).faults).toEqual(["Strength cannot start above +5."]);
});

test("a skill has at most level + 3 ranks", () => {
  const second = (skills) =>
    draft({
      levels: [
        { role: "Expert", skills: "Notice" },
        { role: "Expert", skills },
      ],
    }).faults;
  expect(second("Notice, Swim, Swim")).toEqual([]);
  expect(second("Notice, notice")).toEqual(["Notice would have 6 ranks, and the limit at 2nd level is 5."]);
});

test.each([
  [{ name: "French" }, 1],
  [{ name: "French", expert: true }, 2],
  [{ name: "Latin" }, 2],
  [{ name: "Enochian", expert: true }, 3],
  [{ name: "Sumerian", kind: "dead" }, 2],
  [{ name: "English", kind: "native", expert: true }, 1],
])("%o costs %i ranks", (language, ranks) => {
  expect(draft({ languages: [language] }).faults).toEqual([expect.stringMatching(`cost ${ranks} rank`)]);
});

test("the native tongue is free, and there is only one", () => {
  const native = (name) => ({ name, kind: "native" });
  expect(draft({ languages: [native("Welsh")] }).faults).toEqual([]);
  expect(draft({ languages: [native("Welsh"), native("Irish")] }).faults).toEqual([
    "Only one tongue is native.",
  ]);
});
