import { describe, expect, test } from "vitest";
import { table } from "../../testing/table.js";
import { comingUp } from "../../views/coming-up.js";
import { weekAway } from "../break/site/afflictions/jinx.js";
import { clockReading } from "./time.js";

const CRYPT = { name: "Crypt", taint: { track: "corruption", amount: 1, dc: 20 } };
const party = () =>
  table({ game: "d20", party: [{ name: "Ada", con: 14 }, { name: "Bo" }], places: [CRYPT, { name: "Inn" }] });
const sickened = () => party().do("condition.add", { who: "Ada", condition: "sickened", for: "2 rounds" });

describe("the clock", () => {
  test("two rounds hold at 11 seconds and are gone at 12", () => {
    const play = sickened().wait("11s");
    expect(play.sheet().conditions).toEqual(["sickened"]);
    expect(play.wait("1s").sheet().conditions).toEqual([]);
  });

  test("rest ends at six the next morning", () => {
    expect(clockReading(party().do("rest").campaign)).toBe("Day 2, 06:00");
  });

  test("setting it passes no time", () => {
    const play = sickened().do("clock.set", { date: "1893-10-31", time: "11:40 pm" });
    expect(clockReading(play.campaign)).toBe("31 Oct 1893, 23:40");
    expect(comingUp(play.campaign).map(({ seconds }) => seconds)).toEqual([12]);
    expect(clockReading(play.wait("20m").campaign)).toBe("1 Nov 1893, 00:00");
  });

  test("a day that no calendar has is refused", () => {
    expect(() => party().do("clock.set", { date: "1893-02-30" })).toThrow("is not a date");
  });

  test("the next event is waited for exactly, if there is one", () => {
    const play = sickened().do("wait.next");
    expect(play.journal[0]).toBe("The clock moves on 2 rounds.");
    expect(play.refusal("wait.next")).toBe("Nothing is coming up.");
  });

  test("the GM can move what is coming up", () => {
    const play = sickened();
    play.do("clock.reschedule", { event: comingUp(play.campaign)[0].text, in: "1 hour" }).wait("59m");
    expect(play.sheet().conditions).toEqual(["sickened"]);
    expect(play.wait("1m").sheet().conditions).toEqual([]);
  });
});

describe("a split party", () => {
  test("meets only the place that each is in", () => {
    const play = party()
      .do("enter", { who: "Bo", place: "Inn" })
      .do("enter", { who: "Ada", place: "Crypt" }, [20]);
    play.wait("1 day", [1]);
    expect([play.sheet("Ada"), play.sheet("Bo")]).toMatchObject([
      { place: "Crypt", corruption: 1 },
      { place: "Inn", corruption: 0 },
    ]);
  });

  test("is refused one character at a time", () => {
    const play = party().do("enter", { who: "Ada", place: "Inn" });
    expect(play.refusal("enter", { place: "Inn" })).toBe("Ada is already in Inn.");
    expect(play.sheet("Bo").place).toBe("Inn");
  });
});

describe("the roster", () => {
  test("a correction sets the number, and journals it", () => {
    const play = party().do("character.edit", { who: "ada", con: 16 });
    expect(play.journal).toEqual(["The GM changes Ada: Constitution from 14 to 16."]);
    expect(play.sheet().con).toBe(16);
  });

  test.each([
    ["character.add", { name: "ADA" }, 'The name "Ada" is already taken.'],
    ["character.add", { name: "Cy", con: "abc" }, 'Constitution must be a whole number, not "abc".'],
    ["enter", { place: "Cript" }, 'Did you mean "Crypt"?'],
    ["taint.gian", {}, 'Did you mean "taint.gain"?'],
  ])("%s %j is bad input", (id, inputs, message) => {
    expect(() => party().do(id, inputs)).toThrow(message);
  });
});

test("of two things coming up in the same words, the chosen one is moved", () => {
  const play = table({ game: "d20", party: [{ name: "Ada" }, { name: "Bo" }] });
  const { campaign } = play;
  for (const character of campaign.characters) character.start(weekAway, null, 3600);
  play.rehearsal.world = campaign.world;
  const [first, second] = comingUp(play.campaign);
  expect(first.text).toBe(second.text);
  play.do("clock.reschedule", { event: second.id, in: "1 minute" });
  expect(["Ada", "Bo"].map((name) => play.character(name).timer(weekAway, null).left)).toEqual([3600, 60]);
});
