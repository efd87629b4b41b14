import { describe, expect, test } from "vitest";
import { run } from "../../../scenario/run.js";
import { table } from "../../../testing/table.js";
import { sitePicture } from "./pictures.js";
import { SKETCHES } from "./sketches.js";

const ADA = { name: "Ada", level: 12, hp: 50, wis: 12, will: 0, skills: { "knowledge-religion": 9 } };
const site = (manifestations, party = [ADA], more = {}) =>
  table({ game: "d20", party, places: [{ name: "Mill", haunting: { manifestations, ...more } }] }).do(
    "enter",
    { place: "Mill" },
  );
const meet = (effect, faces, more = {}) =>
  site([{ title: "It", effect, ...more }])
    .do("haunting.manifest", { manifestation: "It" }, faces)
    .sheet();
const seen = (game) => sitePicture(game.campaign.places[0]);
const copying = (...effects) => effects.map((effect) => ({ title: effect, effect }));

describe("manifestations", () => {
  test.each([
    ["shaken", 12, []],
    ["frightened", 15, [2]],
    ["panicked", 18, [2]],
    ["sickened", 13, [2]],
  ])("a witness is %s on failing DC %i", (effect, dc, duration) => {
    expect(meet(effect, [dc]).conditions).toEqual([]);
    expect(meet(effect, [dc - 1, ...duration]).conditions).toEqual([effect]);
  });

  test("a save at DC 18 turns nausea into sickness", () => {
    expect([meet("nauseated", [17, 1]).conditions, meet("nauseated", [18, 1]).conditions]).toEqual([
      ["nauseated"],
      ["sickened"],
    ]);
  });

  test("phantasmal killer is Will at DC 16, then Fortitude or death, with 3d6 for a survivor", () => {
    expect(meet("phantasmal-killer", [16]).hp).toBe(50);
    expect(meet("phantasmal-killer", [15, 16, 1, 2, 3]).hp).toBe(44);
    expect(meet("phantasmal-killer", [15, 15]).status).toBe("dead");
  });

  test("weird is DC 23 for everyone, and also stuns and weakens a survivor", () => {
    const hardy = { ...ADA, will: 10, fort: 10 };
    const game = site(copying("weird"), [hardy, { ...hardy, name: "Bo" }]);
    game.do("haunting.manifest", { manifestation: "weird" }, [12, 13, 1, 1, 1, 4, 12, 12]);
    expect(game.sheet()).toMatchObject({ hp: 47, str: 6, conditions: ["stunned"] });
    expect(game.sheet("Bo").status).toBe("dead");
  });

  test("shadows and telekinesis do real harm", () => {
    expect(meet("shadow-wound", [15, 6]).hp).toBe(44);
    expect(meet("shadow-wound", [16, 6, 5], { amount: "2d6" }).hp).toBe(48);
    expect([meet("shadow-strength", [15, 4]).str, meet("shadow-dexterity", [15, 3]).dex]).toEqual([6, 7]);
    expect(meet("shadow-drain", [15]).negativeLevels).toBe(1);
    expect([meet("telekinesis", [17]).hp, meet("telekinesis", [16, 5]).hp]).toEqual([50, 45]);
  });

  test("a figment rolls nothing until someone tests it", () => {
    const game = site([{ title: "Chains", effect: "silent-image", narration: "Clank." }]);
    expect(game.do("haunting.manifest", { manifestation: "chains" }).journal).toContain("Clank.");
    expect(game.do("haunting.disbelieve", { manifestation: "chains" }, [11]).journal).toEqual([
      "Ada passes Will against Chains: 11 vs 11.",
    ]);
  });

  test("a phantasm reaches one witness", () => {
    const game = site([{ title: "It", effect: "shaken", witnesses: "one" }], [ADA, { name: "Bo" }]);
    game.do("haunting.manifest", { manifestation: "It" }, [2, 3]);
    expect([game.sheet("Ada").conditions, game.sheet("Bo").conditions]).toEqual([[], ["shaken"]]);
  });

  test("one with an hour comes every day at that hour, while anyone is there", () => {
    const game = site([{ title: "It", effect: "shaken", at: "midnight" }]).wait("5h59m");
    expect(game.wait("1m", [2]).sheet().conditions).toEqual(["shaken"]);
    game.wait("2 days", [20, 20]).do("clock.set", { time: "23:00" }).wait("1 hour", [20]);
    expect(game.do("leave").wait("3 days").journal).toHaveLength(1);
  });
});

test("a night there is Will at DC 20, or higher, against 1 depravity", () => {
  const steady = { ...ADA, will: 5 };
  expect(site([], [steady]).wait("1 day").do("rest", {}, [15]).do("rest", {}, [14]).sheet().depravity).toBe(
    1,
  );
  expect(site([], [steady], { dc: 25 }).do("rest", {}, [19]).sheet().depravity).toBe(1);
});

describe("cleansing a site", () => {
  const ada = { who: "Ada" };
  const laidOpen = (...effects) =>
    site(copying(...effects))
      .do("exorcism.begin", ada)
      .wait("10 rounds", [11]);

  test("knock, phantasmal killer and telekinesis make caster level 9, and a 12th-level dispel adds only 10", () => {
    const game = laidOpen("knock", "phantasmal-killer", "telekinesis");
    expect(seen(game.do("haunting.dispel", ada, [9])).casterLevel).toBe(9);
    expect(seen(game.do("haunting.dispel", ada, [10]))).toBeUndefined();
  });

  test.each([
    ["break-enchantment", 13],
    ["remove-curse", 8],
  ])("against weird's caster level of 17, %s at level 20 needs %i", (spell, face) => {
    const [game, cast] = [laidOpen("weird"), { ...ada, spell, casterLevel: 20 }];
    expect(seen(game.do("haunting.dispel", cast, [face - 1]))).toBeDefined();
    expect(seen(game.do("haunting.dispel", cast, [face]))).toBeUndefined();
  });

  test("a dispelling meets the caster's symptoms and conditions, as any spell does", () => {
    const game = laidOpen("knock").do("character.edit", { ...ada, corruption: 1, corruptionRow: 3 });
    const cast = { ...ada, casterLevel: 10 };
    expect(game.do("haunting.dispel", cast, [9]).journal).toContain(
      "Ada tries to cast dispel magic, and loses it.",
    );
    game.do("condition.add", { ...ada, condition: "stunned" });
    expect(game.refusal("haunting.dispel", cast)).toBe("Ada is stunned, and cannot cast.");
    game.do("condition.remove", { ...ada, condition: "stunned" });
    expect(seen(game.do("haunting.dispel", cast, [10, 4]))).toBeUndefined();
  });

  test("no spell works unless the exorcism is holding it open", () => {
    expect(site([]).refusal("haunting.dispel", ada)).toMatch(/exorcism/);
    expect(laidOpen("knock").wait("1 round", [10]).refusal("haunting.dispel", ada)).toMatch(/exorcism/);
  });
});

describe("the generator", () => {
  test.each(Object.keys(SKETCHES))(
    "proposes each %s manifestation once, fully worded, and then says so",
    (severity) => {
      const invent = (setting) => ({ do: "haunting.invent", severity, setting, count: 6, times: 3 });
      const show = ({ title }) => ({ do: "haunting.manifest", manifestation: title });
      const { steps } = run(
        {
          game: "d20",
          party: [{ name: "Ada", level: 20, will: 90, fort: 90 }],
          places: [{ name: "Mill" }],
          steps: [
            { do: "enter", place: "Mill" },
            invent("indoors"),
            invent("outdoors"),
            { steps: SKETCHES[severity].map(show) },
          ],
        },
        { seed: 1 },
      );
      expect(
        steps.flatMap(({ journal }) => journal).filter((line) => /gains a manifestation/.test(line)),
      ).toHaveLength(SKETCHES[severity].length);
      expect(steps[2].refused).toMatch(/already has every/);
      expect(steps[3].journal.join(" ")).not.toMatch(/[{|}]/);
    },
  );
});
