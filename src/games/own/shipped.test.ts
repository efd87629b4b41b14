import { expect, test } from "vitest";
import { ruleSetFile, ruleSetIn } from "../../formats/rule-set-file.js";
import { ADA, playing } from "../../testing/own-rules.js";
import { SHIPPED_SETS } from "./shelf.js";

test("sanity: five at a stroke brings a bout, and a fifth in a day shatters", () => {
  const play = playing("percentile-sanity", [{ ...ADA, pow: 60, int: 70 }]);
  play.do("sanity.check", {}, [61, 5, 70, 9, 2]);
  expect(play.sheet()).toMatchObject({ sanity: 55, conditions: ["bout"] });
  expect(play.notes()[0].title).toBe("Bout: Counting");
  play.wait("2 rounds").do("sanity.restore", { amount: 5 }).do("sanity.check", { onFail: 7 }, [61]);
  expect(play.sheet()).toMatchObject({ sanity: 53, conditions: ["shattered"] });
});

test("sanity: the day's losses start again at midnight, and 0 is the end", () => {
  const play = playing("percentile-sanity", [{ ...ADA, sanity: 25 }]);
  play.do("sanity.check", { onFail: 4 }, [99]).wait("6 hours").do("sanity.check", { onFail: 4 }, [99]);
  expect(play.sheet()).toMatchObject({ sanity: 17, conditions: [] });
  expect(play.do("sanity.check", { onFail: 30 }, [99]).sheet()).toMatchObject({
    status: "lost",
    conditions: [],
  });
  expect(play.do("character.edit", { who: "Ada", sanity: 9 }).sheet().status).toBe("active");
});

test("panic is read with the roll that failed, and spreads", () => {
  const play = playing("stress-and-panic", [{ ...ADA, stress: 7 }, { name: "Bo" }]).do(
    "panic.check",
    {},
    [7, 3, 4],
  );
  expect([play.sheet("Ada").stress, play.sheet("Bo")]).toMatchObject([
    7,
    { stress: 3, conditions: ["jumpy"] },
  ]);
});

test("stress dice: any 1 rolls on the table", () => {
  const play = playing("stress-dice", [{ ...ADA, stress: 3 }]).do("stress.push", {}, [5, 1, 1, 4, 6]);
  expect(play.sheet()).toMatchObject({ stress: 3, conditions: ["fleeing"] });
});

test("a madness gained again keeps the later end", () => {
  const long = { dc: 15, kind: "long" };
  const play = playing("madness").do("madness.save", long, [2, 100, 3]).do("madness.save", long, [2, 1, 1]);
  expect(play.wait("29 hours").sheet().conditions).toEqual(["long-madness"]);
  expect(play.wait("1 hour").sheet().conditions).toEqual([]);
});

test("an infection worsens its own save, and two passes end it", () => {
  const play = playing("infection", [{ ...ADA, resist: 2 }]).do("infection.expose", { dc: 14 }, [11, 2]);
  expect(play.refusal("infection.expose")).toBe("Ada is already infected.");
  expect(play.wait("3 days", [11, 12]).sheet().conditions).toEqual(["infected", "wasting"]);
  expect(play.wait("5 days", [14, 14]).sheet()).toMatchObject({ infection: 0, conditions: [] });
});

test("the doom clock stops at six", () => {
  const play = playing("doom-clock").do("doom.start").do("doom.tick", { by: 4 }).wait("1 day", [2, 3, 1]);
  expect(play.refusal("doom.start")).toBe("The clock has already struck.");
});

test.each(SHIPPED_SETS)("$name comes back from a file as it went", (set) => {
  const { campaign } = playing(set.name);
  expect(ruleSetIn("x.yaml", Buffer.from(ruleSetFile(campaign).text), campaign)).toEqual(set);
});
