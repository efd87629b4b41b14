import { expect, test } from "vitest";
import { table } from "../../../testing/table.js";
import { characterEntries } from "../../common/roster.js";
import { stairOf } from "./picture.js";

const ada = (sheet = {}) => table({ game: "adnd2e", party: [{ name: "Ada", ...sheet }] });
const check = (game, ...faces) => game.do("powers.check", { chance: 5 }, faces);
const titles = (game) => game.notes().map(({ title }) => title);

/** The dice of ten failures in a row: the check, the change, and any roll to keep the character. */
const FALLS = [
  [1, 1],
  [1, 2, 100],
  [1, 3, 100],
  [1, 1, 100],
  [1, 2, 100],
  [1, 3, 100],
  [1, 1],
  [1, 2],
  [1, 3],
  [1, 4],
];

function fallen(times, sheet = {}) {
  return FALLS.slice(0, times).reduce((game, faces) => check(game, ...faces), ada(sheet));
}

test.each([
  [1, "unclean", 1, 0, 0],
  [2, "corrupted", 2, 0, 0],
  [3, "accursed", 3, 0, 0],
  [4, "beast", 3, 1, 0],
  [5, "creature", 3, 2, 0],
  [6, "monster", 3, 3, 0],
  [7, "demilord", 3, 3, 1],
  [8, "lord", 3, 3, 2],
  [9, "overlord", 3, 3, 3],
  [10, "darklord", 3, 3, 4],
])(
  "%i failed checks is %s, with %i minor, %i moderate and %i major changes",
  (failedChecks, step, ...due) => {
    const sheet = fallen(failedChecks).sheet();
    expect(sheet).toMatchObject({ step, failedChecks });
    const count = (tier) => sheet.changes.filter((id) => id.startsWith(tier)).length;
    expect(["minor", "moderate", "major"].map(count)).toEqual(due);
  },
);

test.each([
  ["pure", "clean"],
  ["clean", "clean"],
  ["redeemed", "redeemed"],
])("from %s, a passed check leads to %s and a failed one straight to Unclean", (step, passed) => {
  expect(ada({ step }).sheet()).toMatchObject({ step, failedChecks: 0, changes: [] });
  expect(check(ada({ step }), 6).sheet().step).toBe(passed);
  expect(check(ada({ step }), 5, 1).sheet().step).toBe("unclean");
});

test("a Darklord falls no further", () => {
  const game = fallen(10);
  const before = game.sheet();
  expect(check(game, 1).sheet()).toEqual(before);
  expect(game.refusal("powers.afflict")).toMatch(/no further to fall/);
  expect(stairOf(game.character()).nextFall).toBeNull();
});

test.each([
  ["unclean", 5],
  ["corrupted", 25],
  ["accursed", 50],
  ["beast", 75],
  ["creature", 95],
])("falling from %s loses the character on %i or under", (step, risk) => {
  expect(stairOf(ada({ step }).character()).nextFall.risk).toBe(risk);
  expect(check(ada({ step }), 1, 1, risk).sheet().status).toBe("npc");
  expect(check(ada({ step }), 1, 1, risk + 1).sheet().status).toBe("active");
});

test("a Demilord is lost with no roll, and one already lost rolls no more", () => {
  expect(check(ada({ step: "monster" }), 1, 1).sheet().status).toBe("npc");
  const lost = check(ada({ step: "unclean" }), 1, 1, 5);
  expect(check(lost, 1, 2).sheet()).toMatchObject({ step: "accursed", status: "npc" });
});

test("the roll at Corrupted is made once in a lifetime, and the roll at Accursed on every descent", () => {
  const game = fallen(3).do("powers.wish").do("powers.wish");
  expect(check(game, 1, 2).sheet().status).toBe("active");
  expect(check(game, 1, 3, 25).sheet().status).toBe("npc");
});

test.each([
  ["LG", "LN", "LE"],
  ["NG", "N", "NE"],
  ["CG", "CN", "CE"],
  ["LN", "LN", "LE"],
  ["N", "N", "NE"],
  ["CN", "CN", "CE"],
  ["LE", "LE", "LE"],
  ["NE", "NE", "NE"],
  ["CE", "CE", "CE"],
])("%s is %s as a Beast, and %s if lost there or as a Demilord", (alignment, neutral, evil) => {
  expect(fallen(3, { alignment }).sheet().alignment).toBe(alignment);
  expect(fallen(6, { alignment }).sheet().alignment).toBe(neutral);
  expect(check(fallen(3, { alignment }), 1, 1, 50).sheet().alignment).toBe(evil);
  expect(fallen(7, { alignment }).sheet().alignment).toBe(evil);
});

test("a shift of alignment brings a reminder of its penalties, and outlasts redemption", () => {
  const game = check(fallen(3, { alignment: "LG" }), 1, 1, 51);
  expect(game.journal.join(" ")).toMatch(/now lawful neutral\. The penalties/);
  expect(game.do("powers.wish").sheet()).toMatchObject({ step: "accursed", alignment: "LN" });
});

test("the card reminds that the Pure can be turned, and that an Unclean player is owed a warning", () => {
  expect(ada({ step: "pure" }).notes()[0].text).toMatch(/Protection from good.*evil priest/);
  expect(titles(fallen(1))).toContain("Warn the player");
});

test("the domain lord notices a Beast, and must be answered for again at Monster", () => {
  const lord = (game) => game.notes().find(({ title }) => title === "The domain lord knows");
  expect(fallen(3).refusal("powers.lord")).toMatch(/not yet aware/);
  const game = fallen(4);
  expect(lord(game).pressing).toBe(true);
  expect(lord(check(game.do("powers.lord", { response: "ignores" }), 1, 2, 100)).text).toMatch(/no heed/);
  const { buttons } = lord(check(game, 1, 3, 100));
  expect(buttons.map(({ step }) => step.response)).toEqual(["courts", "strikes"]);
});

test.each([
  ["demilord", /Pocket/],
  ["lord", /Island of Terror/],
  ["overlord", /Cluster/],
  ["darklord", /Core/],
])("a %s rules a domain", (step, kind) => {
  const game = ada({ step }).do("powers.domain", { domain: "Hollin" });
  expect(game.notes().find(({ title }) => title === "Rules Hollin").text).toMatch(kind);
});

test("only a Demilord may serve in place of ruling, and a Monster does neither", () => {
  const servant = ada({ step: "demilord" }).do("powers.serve", { master: "the Ferryman" });
  expect(titles(servant)).toContain("Serves the Ferryman");
  expect(titles(check(servant, 1, 1))).toContain("A domain awaits");
  expect(servant.refusal("powers.serve", { master: "anyone" })).toMatch(/Only a Demilord serves/);
  expect(ada({ step: "monster" }).refusal("powers.domain", { domain: "Hollin" })).toMatch(/or worse/);
});

test("a villain enters at any step without the earlier changes, and from Demilord as an evil NPC", () => {
  expect(ada({ step: "darklord", alignment: "LG" }).sheet()).toMatchObject({
    failedChecks: 10,
    changes: [],
    alignment: "LE",
    status: "npc",
  });
  const villain = check(ada({ step: "beast", changes: ["minor-2"] }), 1, 4, 100);
  expect(stairOf(villain.character()).changes).toEqual({ accursed: "Crushing grip", creature: "Suckers" });
});

test.each([
  [{ step: "unclean", sins: [3, 4] }, /means 1 failed check, not 2/],
  [{ step: "accursed", changes: ["moderate-1"] }, /brings 0 moderate changes, not 1/],
  [{ step: "accursed", changes: ["minor-1", "minor-1"] }, /same change twice/],
])("a past that does not fit the step is bad input: %j", (sheet, complaint) => {
  expect(() => ada(sheet)).toThrow(complaint);
});

test("correcting the step upward drops the newest sins and changes", () => {
  const game = fallen(4).do("character.edit", { who: "Ada", step: "unclean" });
  expect(game.sheet()).toMatchObject({ failedChecks: 1, changes: ["minor-1"] });
});

test.each([
  ["Pure", () => ada({ step: "pure" })],
  ["Redeemed, once Corrupted", () => fallen(2).do("powers.wish").do("powers.wish")],
  ["part way through repenting", () => fallen(3).do("powers.repent")],
  ["a Lord with a domain", () => fallen(8).do("powers.domain", { domain: "Hollin" })],
])("a character who is %s can be written down and typed in again", (_, played) => {
  const game = played();
  const copy = ada(characterEntries(game.campaign.rulebook.mechanics).read(game.character()));
  expect(copy.sheet()).toEqual(game.sheet());
  expect(stairOf(copy.character())).toEqual(stairOf(game.character()));
  expect(copy.notes()).toEqual(game.notes());
});
