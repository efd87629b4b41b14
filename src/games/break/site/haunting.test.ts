import { describe, expect, test } from "vitest";
import { ANA, inMill, MILL } from "../../../testing/sites.js";

const provoke = (mill, faces, answers) => mill.do("site.provoke", { who: "Ana" }, faces, answers);
const inYard = (scenario) => inMill(scenario).do("site.move", { to: "Yard" });
const points = (mill) => ["Ana", "Bo"].map((name) => mill.sheet(name).point);
const titles = (mill) => mill.notes("Ana").map(({ title }) => title);
const withTable = (chart, rows) =>
  inMill({ tables: [{ name: "Mine", rows }], haunted: { ...MILL, [chart]: "Mine" } });

describe("a haunting comes", () => {
  test("on every second move, backtracking included", () => {
    const mill = inYard().do("site.move", { to: "Gate" }, [1, 1]).do("site.move", { to: "Yard" });
    expect(mill.do("site.move", { to: "Loft" }, [1, 20, 20]).sheet("Bo").lightInjuries).toBe(1);
  });

  test("on lingering and on provoking, which leave the count of moves alone", () => {
    const mill = inYard().do("site.linger", {}, [1, 1]).do("site.provoke", {}, [1, 1]);
    expect(mill.do("site.move", { to: "Loft" }, [2, 20, 20]).sheet("Ana").lightInjuries).toBe(1);
  });

  test("on the second move after coming back in", () => {
    const mill = inYard().do("leave").do("enter", { place: "Mill" });
    expect(points(mill)).toEqual(["Gate", "Gate"]);
    mill.do("site.move", { to: "Yard" }).do("site.move", { to: "Loft" }, [1, 1]);
  });

  test("on every second move of a site with no map", () => {
    const mill = inMill({ haunted: {} }).do("site.move").do("site.move", {}, [2, 17, 20]);
    expect(mill.journal).toContain("Ana follows the voice, alone, to the most dangerous point nearby.");
    expect(mill.do("site.move").sheet().point).toBeNull();
  });

  test("but not on a move that is refused", () => {
    const mill = inYard();
    expect(mill.refusal("site.move", { to: "Yard" })).toBe("The party is already at Yard.");
    mill.do("site.move", { to: "Gate" }, [1, 1]);
    expect(mill.refusal("site.move", { to: "Loft" })).toBe("Gate is not linked to Loft. It leads to Yard.");
  });
});

describe("the table of effects", () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])("%i is an omen, which harms nobody", (face) => {
    const mill = inMill({ haunted: { ...MILL, ghost: { omens: ["The wheel turns."] } } });
    const before = mill.sheet();
    expect(provoke(mill, [face]).journal.at(-1)).toBe("The wheel turns.");
    expect(mill.sheet()).toEqual(before);
  });

  const isJinxed = (mill) => mill.sheet().jinxed;
  test.each([
    ...[11, 12, 13, 14, 15].map((face) => [face, "deftness", isJinxed]),
    [16, "grit", ({ journal }) => journal.filter((line) => /encounter roll is due/.test(line)).length === 2],
    [17, "insight", (mill) => points(mill).join() === "Wheel pit,Yard"],
    [18, "aura", (mill) => titles(mill).includes("Possessed")],
    [20, "might", (mill) => mill.sheet().lightInjuries === 1],
  ])("%i befalls a target who fails a check of %s", (face, aptitude, befell) => {
    expect(befell(provoke(inYard(), [face, ANA[aptitude]]))).toBe(false);
    expect(befell(provoke(inYard(), [face, ANA[aptitude] + 1]))).toBe(true);
  });

  test.each([
    ["depths", "Yard", "Wheel pit"],
    ["entrance", "Yard", "Gate"],
    ["depths", "Wheel pit", "Gate"],
    ["entrance", "Gate", "Wheel pit"],
  ])("19 throws everyone to the %s, with no check: from %s to %s", (throwsTo, point, landing) => {
    const mill = inMill({ haunted: { ...MILL, throwsTo } }).do("site.put", { point });
    expect(points(provoke(mill, [19]))).toEqual([landing, landing]);
  });

  test("19 finds somewhere else when the two ends are one point", () => {
    expect(points(provoke(inMill({ haunted: { ...MILL, depths: "Gate" } }), [19]))).toEqual(["Loft", "Loft"]);
  });

  test("an effect that crosses a line can be rolled again", () => {
    const mill = inMill().do("boundary.set", { subject: "loss-of-control" });
    expect(titles(provoke(mill, [18, 1], ["another"]))).toEqual([]);
    expect(mill.asked).toMatchObject([{ label: "“Possession” crosses a line: loss of control." }]);
  });
});

describe("a lure", () => {
  test("leaves a stray, who can be lured on, and whom the next move gathers", () => {
    const mill = provoke(inMill(), [17, 20]);
    expect(points(provoke(mill, [17, 20]))).toEqual(["Wheel pit", "Gate"]);
    expect(points(mill.do("site.move", { to: "Yard" }))).toEqual(["Yard", "Yard"]);
  });

  test("between equal dangers asks the GM, and otherwise takes the first listed", () => {
    const tied = () => inYard().do("site.point.edit", { point: "Loft", danger: 5 });
    expect(provoke(tied(), [17, 20]).sheet().point).toBe("Wheel pit");
    expect(provoke(tied(), [17, 20], ["Loft"]).sheet().point).toBe("Loft");
  });

  test("goes nowhere from a point with no links", () => {
    const mill = provoke(inMill({ haunted: { points: ["Cell", "Roof"] } }), [17, 20]);
    expect(mill.journal.at(-1)).toBe("Ana gropes after the voice, but no way leads on.");
  });
});

test("omens come in turn, and the GM is told which are hints", () => {
  const mill = inMill({ haunted: { ghost: { omens: ["Flour.", { text: "A key.", hint: true }] } } });
  const told = [1, 2, 3].map(() => provoke(mill, [1]).journal.slice(2));
  expect(told).toEqual([["Flour."], ["A key.", "That omen hints at the rite."], ["Flour."]]);
});

test("a possession lasts until the GM ends it", () => {
  const mill = provoke(inMill(), [18, 20]);
  expect(titles(mill.do("site.release", { who: "Ana" }))).toEqual([]);
  expect(mill.refusal("site.release", { who: "Ana" })).toBe("Ana is not possessed.");
});

describe("a jinx", () => {
  const jinxed = () => provoke(inMill(), [11, 20]);

  test("never lifts inside the site, and lifts after exactly a week away", () => {
    const mill = jinxed().wait("3 weeks").do("leave").wait("167h59m");
    expect(mill.sheet().jinxed).toBe(true);
    expect(mill.wait("1 minute").sheet().jinxed).toBe(false);
  });

  test("starts its week over on going back", () => {
    const mill = jinxed().do("leave").wait("6 days").do("enter", { place: "Mill" }).do("leave");
    expect(mill.wait("6 days").sheet().jinxed).toBe(true);
  });

  test("counts time in another haunted site as time away, and outlasts that ghost", () => {
    const mill = jinxed().do("place.add", { name: "Barn", haunted: {} }).do("enter", { place: "Barn" });
    expect(mill.do("site.placate", { place: "Barn" }).sheet().jinxed).toBe(true);
    expect(mill.wait("1 week").sheet().jinxed).toBe(false);
  });
});

describe("the GM's tables", () => {
  test("give a jinx its words, and nobody a second jinx", () => {
    const mill = provoke(withTable("jinxes", ["Two left feet", "Hiccups"]), [11, 20, 2]);
    expect(provoke(mill, [11, 20]).notes()).toMatchObject([{ text: expect.stringMatching(/^Hiccups\. /) }]);
  });

  test("give each light injury its words, until it heals", () => {
    const mill = provoke(provoke(withTable("injuries", ["Sprain", "Bruise"]), [20, 20, 1]), [20, 20, 2]);
    expect(mill.notes()).toMatchObject([{ title: "2 light injuries", text: "Sprain. Bruise." }]);
    expect(mill.do("site.injuries", { who: "Ana", light: 1 }).notes()).toMatchObject([{ text: "Bruise." }]);
  });

  test("are rolled twice for a scream", () => {
    const { journal } = provoke(withTable("encounters", ["Nothing", "Rats"]), [16, 20, 2, 1]);
    expect(journal.filter((line) => line.startsWith("Mine"))).toEqual([
      "Mine (Mill): Rats",
      "Mine (Mill): Nothing",
    ]);
  });

  test("can stand in for the omens", () => {
    expect(provoke(withTable("omens", ["Mist", "Bells"]), [4, 2]).journal.at(-1)).toBe("Mine (Mill): Bells");
  });

  test.each([
    ["site.edit", { jinxes: null }],
    ["table.remove", { table: "Mine" }],
  ])("are let go by %s, and then the GM is told what is due", (action, inputs) => {
    const mill = withTable("jinxes", ["Two left feet", "Hiccups"]).do(action, inputs);
    expect(provoke(mill, [11, 20]).journal.at(-1)).toBe(
      "A physical jinx is due for Ana, from your own table.",
    );
  });
});

describe("over another game", () => {
  const over = (game, ana, bo) =>
    inMill({
      game,
      party: [
        { name: "Ana", ...ana },
        { name: "Bo", ...bo },
      ],
      haunted: { ...MILL, difficulty: 15 },
    });

  test.each([
    ["d20", 14, 13, 12],
    ["true20", 2, 13, 12],
    ["adnd2e", 14, 14, 15],
  ])("%s supplies the scores and the checks", (game, high, pass, fail) => {
    const effects = { str: [2, 20], dex: [4, 11], con: [6, 16], wis: [8, 17], cha: [10, 18] };
    for (const [ability, [row, effect]] of Object.entries(effects)) {
      const mill = over(game, {}, { [ability]: high });
      const check = (face) => mill.do("site.linger", {}, [row, effect, face]).journal.join(" ");
      expect(check(pass)).toContain("Bo passes");
      expect(check(fail)).toContain("Bo fails");
    }
  });

  test("the rows for allegiance and inventory are rolled again", () => {
    const mill = over("d20", { str: 12 }, {}).do("site.linger", {}, [13, 14, 16, 1, 20, 1]);
    expect(mill.sheet("Bo").lightInjuries).toBe(1);
  });

  test("a True20 wound counts as the latest injury", () => {
    const mill = over("true20", {}, {}).do("character.edit", { who: "Bo", wound: "hurt" });
    expect(mill.do("site.linger", {}, [11, 11, 1]).sheet("Bo").jinxed).toBe(true);
  });
});
