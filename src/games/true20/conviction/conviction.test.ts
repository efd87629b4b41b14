import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { indulgedLately } from "./points.js";

const one = (entry, options?) => table({ game: "true20", options, party: [{ name: "Ada", ...entry }] });

test.each([
  [{ level: 1 }, 3],
  [{ level: 2 }, 3],
  [{ level: 3 }, 4],
  [{ level: 19 }, 12],
  [{ level: 20 }, 12],
  [{ level: 5, ordinary: true }, 0],
  [{ level: 5, minion: true }, 0],
  [{ level: 5, maximumConviction: 2 }, 2],
])("%o holds %i Conviction", (entry, points) => {
  expect(one(entry).sheet().conviction).toBe(points);
});

test("a reroll of 1 to 10 gains 10, and one of 11 does not", () => {
  const reroll = (face) => one({}).do("fatigue.gain", { difficulty: 20 }, [2, face], ["conviction"]).sheet();
  expect(reroll(10)).toMatchObject({ fatigue: "fresh", conviction: 2 });
  expect(reroll(11)).toMatchObject({ fatigue: "winded", conviction: 2 });
});

test("a step can call for the reroll, with nobody asked", () => {
  const t = one({}).do("check.save", { ifFailed: "conviction" }, [2, 7]);
  expect([t.asked, t.sheet().conviction]).toEqual([[], 2]);
});

test("one point may be spent in a round, unless the table says otherwise", () => {
  const t = one({}).do("conviction.spend");
  expect(t.refusal("conviction.spend")).toMatch(/already spent Conviction this round/);
  expect(t.wait("1 round").do("conviction.spend").sheet().conviction).toBe(1);
  const free = one({ conviction: 2 }, { convictionOncePerRound: false });
  expect(free.do("conviction.spend").do("conviction.spend").refusal("conviction.spend")).toMatch(
    /no Conviction/,
  );
});

test("a point comes back each day, and a full hero runs no timer", () => {
  const t = one({ conviction: 1 });
  expect(t.wait("23 hours").sheet().conviction).toBe(1);
  expect(t.wait("1 hour").sheet().conviction).toBe(2);
  expect(t.wait("1 day").sheet().conviction).toBe(3);
  expect(t.character().state.timers).toEqual([]);
});

test("virtue and vice each earn a point, up to the maximum, and vice is remembered for a week", () => {
  const t = one({ conviction: 1 }).do("conviction.virtue").do("conviction.vice").do("conviction.virtue");
  expect(t.sheet().conviction).toBe(3);
  expect(indulgedLately(t.wait("6 days").character())).toBe(true);
  expect(indulgedLately(t.wait("1 day").character())).toBe(false);
});

test("nobody can be given more than their maximum", () => {
  expect(() => one({ conviction: 4 })).toThrow("Ada can hold at most 3 Conviction.");
});
