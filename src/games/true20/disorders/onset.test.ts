import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { ada, noteOn } from "../../../testing/true20.js";
import { PREFIXES } from "./prefixes.js";
import { titleOfDisorder } from "./table.js";

const unhinged = (scenario?) => ada({ marks: ["unhinged"] }, scenario);
const titles = (t) => t.notes().map(({ title }) => title);

test.each([
  [[1], "weakened-mind"],
  [[2], "depression"],
  [[3], "sociopathic-tendencies"],
  [[4], "obsessive-compulsive-disorder"],
  [[5, 6], "addiction"],
  [[7], "psychotic-episodes"],
  [[8], "paranoia"],
  [[9, 10, 11], "phobia"],
  [[12, 13], "generalized-anxiety-disorder"],
  [[14, 15], "delusions-and-hallucinations"],
  [[16, 17], "night-terrors"],
  [[18], "obsession"],
  [[19], "mania"],
  [[20], "amnesia"],
])("the d20's %j is %s", (faces, disorder) => {
  for (const face of faces) {
    expect(unhinged().do("disorder.take", {}, [face]).wait("1 day").sheet().disorders).toEqual({
      [disorder]: 1,
    });
  }
});

test("the trade wipes the whole track at once, and the disorder shows a day later", () => {
  const t = ada({ startled: 2, scared: 1, marks: ["terrified", "confused", "psychotic"] });
  t.do("disorder.take", { disorder: "paranoia" });
  expect(t.sheet()).toMatchObject({ startled: 0, scared: 0, marks: [], wis: 0 });
  expect(t.wait("23h59m").sheet().disorders).toEqual({});
  expect(t.wait("1 minute").sheet().disorders).toEqual({ paranoia: 1 });
});

test("only the unhinged and the psychotic may trade, in a series that has disorders", () => {
  const shaken = ada({ marks: ["terrified", "confused"] });
  expect(shaken.refusal("disorder.take")).toBe("Ada is neither unhinged nor psychotic.");
  expect([noteOn(shaken, "A way out"), noteOn(unhinged(), "A way out")]).toEqual([
    undefined,
    expect.anything(),
  ]);
  expect(unhinged({ options: { disordersInUse: false } }).refusal("disorder.take")).toMatch(/does not use/);
});

test("the Narrator may have it show sooner, but no later", () => {
  const give = (onset, faces?) => ada().do("disorder.give", { disorder: "paranoia", onset }, faces);
  expect(give("0 hours").sheet().disorders).toEqual({ paranoia: 1 });
  expect(give("1d4 hours", [2]).wait("2 hours").sheet().disorders).toEqual({ paranoia: 1 });
  expect(() => give("1d6 days")).toThrow("A disorder shows within a day.");
});

test("by house rule, a natural 1 on a save or a recovery check brings one, even on a pass", () => {
  const harsh = { options: { disorderOnOne: true } };
  const save = { kind: "fear", difficulty: 3 };
  expect(ada().do("sanity.save", save, [1]).wait("1 day").sheet().disorders).toEqual({});
  expect(ada({}, harsh).do("sanity.save", save, [1, 8]).wait("1 day").sheet().disorders).toEqual({
    paranoia: 1,
  });
  const t = ada({ marks: ["frightened"] }, harsh).wait("2 minutes", [1, 2, 10]);
  expect(t.wait("1 day").sheet().disorders).toEqual({ depression: 1 });
});

test("a natural 1 that is rerolled brings none", () => {
  const t = ada({}, { options: { disorderOnOne: true } });
  t.do("sanity.save", { shock: "corpse" }, [1, 15], ["conviction"]);
  expect(t.wait("1 day").sheet().disorders).toEqual({});
});

test("a second phobia deepens the first, unless it is of something else or the Narrator says so", () => {
  const again = (inputs, answers?) =>
    ada({ disorders: [{ disorder: "phobia", subject: "spiders" }] })
      .do("disorder.give", { disorder: "phobia", ...inputs })
      .do("wait", { for: "1 day" }, [], answers);
  expect(titles(again({}))).toEqual(["Arachnophobia (spiders) ×2"]);
  expect(titles(again({ subject: "Arachnophobia" }))).toEqual(["Arachnophobia (spiders) ×2"]);
  expect(titles(again({ subject: "trees" }))).toEqual(["Arachnophobia (spiders)", "Dendrophobia (trees)"]);
  expect(titles(again({}, ["new"]))).toEqual(["Arachnophobia (spiders)", "Phobia"]);
});

test("a mania is named before or after it shows", () => {
  const name = { disorder: "mania", subject: "trees" };
  const coming = () => unhinged().do("disorder.take", {}, [19]).wait("1 hour");
  expect(titles(coming().do("disorder.name", name).wait("23 hours"))).toEqual(["Dendromania (trees)"]);
  expect(titles(coming().wait("23 hours").do("disorder.name", name))).toEqual(["Dendromania (trees)"]);
  expect(ada().refusal("disorder.name", name)).toMatch(/no such disorder/);
});

test.each([
  ["phobia", "cemeteries", "Coimetrophobia (cemeteries)"],
  ["phobia", "dead things", "Necrophobia (dead things)"],
  ["mania", "being dirty", "Automysomania (being dirty)"],
  ["phobia", "teapots", "Phobia (teapots)"],
  ["obsession", "books", "Obsession (books)"],
])("a %s of %s is called %s", (disorder, subject, title) => {
  expect(titleOfDisorder(table({ game: "true20" }).campaign, { disorder, subject })).toBe(title);
});

test("each of the 82 prefixes has a subject of its own", () => {
  expect(new Set(Object.values(PREFIXES)).size).toBe(82);
});

test("a disorder listed twice is bad input", () => {
  expect(() => ada({ disorders: ["paranoia", "paranoia"] })).toThrow(/Paranoia is listed twice/);
});
