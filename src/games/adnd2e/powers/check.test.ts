import { expect, test } from "vitest";
import { ListedDice } from "../../../engine/dice/listed.js";
import { seededDice } from "../../../engine/dice/seeded.js";
import { forecast } from "../../../forecast/forecast.js";
import { sampleSession } from "../../../testing/monkey.js";
import { table } from "../../../testing/table.js";
import { gmView } from "../../../views/gm.js";
import { playerView } from "../../../views/player.js";
import { actsOf } from "./acts.js";
import { stairOf } from "./picture.js";

const ada = (sheet = {}) => table({ game: "adnd2e", party: [{ name: "Ada", ...sheet }] });
const sinOf = (game) => stairOf(game.character()).wayBack.sin;
const graves = { act: "Robbing a grave", chance: 4, unholy: true };

test.each([
  [1, [1, 1], "unclean"],
  [1, [2], "clean"],
  [10, [10, 1], "unclean"],
  [10, [11], "clean"],
  [100, [100, 1], "unclean"],
])("against %i percent, a roll of %j leaves a character %s", (chance, faces, step) => {
  expect(ada().do("powers.check", { chance }, faces).sheet().step).toBe(step);
});

test("the act, the god and the road are journalled and kept", () => {
  const sin = { act: "Burned a shrine", chance: 6, deity: "the Lamplighter", road: "dark-pact" };
  const game = ada().do("powers.check", sin, [6, 1]);
  expect(game.journal[0]).toContain("Burned a shrine (6%, unholy to the Lamplighter, dark pact)");
  expect(sinOf(game)).toEqual({ ...sin, unholy: true });
});

test("a listed act brings its chance and its unholiness, and the GM may overrule both", () => {
  const listed = () => ada().do("powers.act.add", graves);
  expect(sinOf(listed().do("powers.check", { act: graves.act }, [4, 1]))).toMatchObject(graves);
  const worse = { act: graves.act, chance: 9, unholy: false };
  expect(sinOf(listed().do("powers.check", worse, [9, 1]))).toMatchObject(worse);
  expect(() => listed().do("powers.check", { act: "Arson" })).toThrow(/Give the chance/);
});

test("the list starts empty, runs mildest first, and holds an act once", () => {
  const game = ada();
  expect(actsOf(game.campaign)).toEqual([]);
  game.do("powers.act.add", graves).do("powers.act.add", { act: "Lying", chance: 9 });
  game.do("powers.act.add", { act: "lying", chance: 1 });
  expect(actsOf(game.campaign)).toEqual([{ act: "lying", chance: 1, unholy: false }, graves]);
  expect(actsOf(game.do("powers.act.remove", { act: "lying" }).campaign)).toEqual([graves]);
});

test.each(["malevolence", "seduction", "dark-pact", "curse", "preying"])(
  "%s can drag even the Pure down with no check",
  (road) => {
    const game = ada({ step: "pure" }).do("powers.afflict", { road, falls: 2 }, [1, 2, 6]);
    expect(game.sheet()).toMatchObject({ step: "corrupted", changes: ["minor-1", "minor-2"] });
    expect(sinOf(game)).toMatchObject({ road, chance: 5 });
  },
);

test.each([
  ["N", {}, [], "clean", []],
  ["LG", { paladin: true }, [], "pure", []],
  ["CE", {}, [], "unclean", []],
  ["LE", { change: true }, [2], "unclean", ["minor-2"]],
])("a newcomer who is %s with %j and dice %j arrives %s", (alignment, inputs, faces, step, changes) => {
  expect(ada({ alignment }).do("powers.arrive", inputs, faces).sheet()).toMatchObject({ step, changes });
});

test("an evil character is Clean until the GM takes the card's suggestion, and arrives only once", () => {
  const game = ada({ alignment: "NE" });
  expect(game.sheet().step).toBe("clean");
  expect(game.notes()[0].buttons[0].step.do).toBe("powers.arrive");
  expect(sinOf(game.do("powers.arrive", { chance: 8 })).chance).toBe(8);
  expect(game.refusal("powers.arrive")).toMatch(/already know Ada/);
});

test("a phone shows the same whether a powers check passed or failed, until it is revealed", () => {
  const checked = (faces) => {
    const session = sampleSession("adnd2e");
    const step = { do: "powers.check", who: "Dame Oriel", chance: 5 };
    session.act({ step, dice: "defaults", source: new ListedDice(faces, seededDice(1)) });
    return session;
  };
  const phone = (session) => playerView(session, Object.values(session.world.characters)[0].id);
  const [passed, failed] = [checked([6]), checked([5, 5])];
  expect(gmView(failed).characters[0].pictures.powers.step).toBe("unclean");
  expect(JSON.stringify(phone(failed))).toBe(JSON.stringify(phone(passed)));
  expect(phone(failed).pictures.powers.step).toBe("pure");
  failed.reveal(failed.position);
  expect(phone(failed).pictures.powers).toMatchObject({
    step: "unclean",
    changes: { unclean: "Tough hide" },
  });
});

test("the forecast of two checks at 10% is the binomial one", () => {
  const { party } = forecast({
    game: "adnd2e",
    party: [{ name: "Ada" }],
    steps: [{ do: "powers.check", chance: 10, times: 2 }],
    ask: ["step", "status"],
  });
  expect(party.Ada.step.clean).toBeCloseTo(0.81, 12);
  expect(party.Ada.step.unclean).toBeCloseTo(0.18, 12);
  expect(party.Ada.status.npc).toBeCloseTo(0.01 * 0.05, 12);
});
