import { expect, test } from "vitest";
import { forecast } from "../../../forecast/forecast.js";
import { importStep } from "../../../formats/import-step.js";
import { propose } from "../../../formats/proposal.js";
import { reading } from "../../../formats/reading.js";
import { levels } from "../../../testing/builds.js";
import { ada, rolled, sanityBonus } from "../../../testing/true20.js";

const WITCH = { levels: levels("Adept", 2), adversary: true };
const withWitch = (scenario = {}) => ada({}, scenario).do("hero.build", { name: "Witch", build: WITCH });

test("an adversary is left out of what everyone does, and rolls when named", () => {
  const t = withWitch().do("sanity.save", { kind: "fear", difficulty: 15 }, [12]);
  expect([t.sheet("Ada").startled, t.sheet("Witch").startled]).toEqual([1, 0]);
  t.do("sanity.save", { who: "Witch", kind: "fear", difficulty: 15 }, [11]);
  expect(t.sheet("Witch")).toMatchObject({ status: "adversary", startled: 1 });
  expect(t.wait("1 minute").sheet("Witch").startled).toBe(0);
});

test("an adversary is no company, so the hero beside one is alone", () => {
  expect(sanityBonus(withWitch(), { seen: true })).toBe(2 - 4);
});

test("an adversary can lead a ritual, and embracing Corruption does not stop them", () => {
  const t = withWitch({ places: [{ name: "Crypt" }] }).do("enter", { who: "Witch", place: "Crypt" });
  t.do("corruption.gain", { who: "Witch" }).do("corruption.embrace", { who: "Witch" });
  // The ritual, her fatigue save and her Terror save. Ada is elsewhere.
  t.do("ritual.zombie", { ritualist: "Witch", corpse: "The sexton" }, [11, 20, 20]);
  expect(t.sheet("Witch")).toMatchObject({ status: "adversary", corruption: 2 });
});

test("an adversary who takes no part in a ritual makes no save at what it raises", () => {
  const t = withWitch().do("ritual.zombie", { ritualist: "Ada", corpse: "The sexton" }, [12, 20, 20]);
  expect(t.journal.join()).not.toMatch("Witch");
});

test("a restored adversary stays one, until a revision makes them a hero", () => {
  const t = withWitch().do("character.edit", { who: "Witch", marks: ["insane"] });
  expect(t.do("sanity.restore", { who: "Witch" }).sheet("Witch").status).toBe("adversary");
  t.do("hero.revise", { who: "Witch", build: { levels: levels("Arcanist", 2) } });
  expect(t.sheet("Witch").status).toBe("active");
});

test.each([
  ["insanity", "sanity.save", { kind: "terror", level: 20 }, [1], "sanity.restore", {}],
  ["insanity", "character.edit", { marks: ["insane"] }, [], "character.edit", { marks: [] }],
  ["madness", "corruption.gain", { points: 3 }, [], "corruption.restore", {}],
  ["madness", "corruption.gain", { points: 3 }, [], "corruption.embrace", {}],
])("an adversary who was typed in comes back from %s (%s) as one", (_, harm, inputs, faces, cure, terms) => {
  const t = ada({ status: "adversary", marks: ["psychotic"] }).do(harm, { who: "Ada", ...inputs }, faces);
  expect(t.character().inPlay).toBe(false);
  expect(t.do(cure, { who: "Ada", ...terms }).sheet().status).toBe("adversary");
});

test("an adversary who is made a hero while insane comes back as a hero", () => {
  const t = withWitch().do("character.edit", { who: "Witch", marks: ["insane"] });
  t.do("hero.revise", { who: "Witch", build: { levels: levels("Arcanist", 2) } });
  expect(t.sheet("Witch").status).toBe("insane");
  expect(t.do("sanity.restore", { who: "Witch" }).sheet("Witch").status).toBe("active");
});

test("an adversary goes on acting at the depths of sociopathy", () => {
  const t = ada({ status: "adversary", cha: -3 });
  t.do("disorder.give", { who: "Ada", disorder: "sociopathic-tendencies" });
  expect(t.wait("1 day").sheet()).toMatchObject({ cha: -4, status: "adversary" });
});

test("a forecast leaves an adversary out of everyone too", () => {
  const { party } = forecast({
    game: "true20",
    party: [{ name: "Ada" }, { name: "Witch", status: "adversary" }],
    steps: [{ do: "sanity.save", kind: "fear", difficulty: 15 }],
    ask: ["startled"],
  });
  expect(party.Ada.startled[1]).toBeCloseTo(4 / 20);
  expect(party.Witch.startled).toEqual({ 0: 1 });
});

test("an adversary who walks into a haunted site does not send the party back to its door", () => {
  const points = [{ name: "Door", links: ["Hall"] }, { name: "Hall" }];
  const t = withWitch({ places: [{ name: "Mill", haunted: { points } }] }).do("enter", { place: "Mill" });
  t.do("site.move", { to: "Hall" }).do("enter", { who: "Witch", place: "Mill" });
  expect(t.sheet("Ada").point).toBe("Hall");
  expect(t.refusal("site.provoke", { who: "Witch" })).toBe("Witch is not one of the party.");
});

test("an imported monster is an adversary, with its Terror level", () => {
  const t = ada();
  const ghoul = { name: "Ghoul", type: "undead", adversary: true, values: { level: 3 } };
  const proposal = propose(t.campaign, reading("a stat block", { characters: [ghoul] }));
  t.do("import", { steps: importStep(t.campaign, proposal).steps });
  expect(t.sheet("Ghoul").status).toBe("adversary");
  expect(rolled(t.do("sanity.save", { from: "Ghoul" }, [20])).difficulty).toBe(18);
});
