import { describe, expect, test } from "vitest";
import { table } from "../../testing/table.js";
import { comingUp } from "../../views/coming-up.js";
import { characterEntries } from "./roster.js";

const alone = (game, ada = {}) => table({ game, party: [{ name: "Ada", ...ada }] });
const edit = (game, changes, faces) => game.do("character.edit", { who: "Ada", ...changes }, faces);
const typed = (game) => characterEntries(game.campaign.rulebook.mechanics).read(game.character());
const due = (game) => comingUp(game.campaign).map(({ text }) => text);

describe("a mistyped number, once corrected, leaves the character as the right one would have", () => {
  test.each([
    ["d20", { con: 10 }, { corruption: 44 }, { corruption: 4 }, "dead", [3]],
    ["d20", { wis: 10 }, { depravity: 77 }, { depravity: 7 }, "tainted-raver"],
    ["d20", { hp: 20 }, { damage: 55 }, { damage: 5 }, "dead"],
    ["d20", { con: 12 }, { con: 0 }, { con: 10 }, "dead"],
    ["d20", { level: 3 }, { negativeLevels: 11 }, { negativeLevels: 1 }, "dead"],
    ["true20", { wis: 0, con: 5 }, { corruption: 8 }, { corruption: 1 }, "mad"],
    ["true20", { wis: 5, con: 0 }, { corruption: 8 }, { corruption: 1 }, "dying"],
    ["true20", {}, { embraced: true, corruption: 1 }, { embraced: false, corruption: 1 }, "npc"],
  ])("%s %o: %o for %o", (id, ada, slip, meant, status, faces = []) => {
    const game = edit(alone(id, ada), slip, faces);
    expect(game.sheet().status).toBe(status);
    expect(edit(game, meant).journal).toContain("Ada is back in play.");
    const direct = edit(alone(id, ada), meant);
    expect([game.sheet(), typed(game), due(game)]).toEqual([direct.sheet(), typed(direct), due(direct)]);
  });
});

test("someone set back to Active is not due to rise", () => {
  const game = edit(alone("d20"), { corruption: 44 }, [3]);
  expect(due(game)).toEqual(["Ada rises as a tainted minion"]);
  expect(due(edit(game, { status: "active" }))).toEqual([]);
});

test("a correction raises nobody whom something else killed, or whose numbers still kill them", () => {
  const slain = alone("d20", { corruption: 5 }).do("health.kill");
  expect(edit(slain, { corruption: 4 }).sheet().status).toBe("dead");
  const rotten = edit(alone("d20"), { corruption: 55 }, [3]);
  expect(edit(rotten, { corruption: 44 }).sheet().status).toBe("dead");
});

test.each([
  ["d20", { con: 12, fort: 5 }, 16, 7],
  ["true20", { con: 1, fort: 5 }, 3, 7],
])("in %s a save follows its ability, unless its total is given too", (id, ada, con, followed) => {
  expect(typed(edit(alone(id, ada), { con })).fort).toBe(followed);
  expect(typed(edit(alone(id, ada), { con, fort: 5 })).fort).toBe(5);
});

test("a place that is haunted again has the ghost and the map that it had", () => {
  const haunted = { ghost: "Old Meg", points: ["Porch", "Cellar"] };
  const game = table({ game: "break", places: [{ name: "Mill", haunted }] });
  const site = () => game.campaign.places[0].state;
  const before = site();
  game.do("place.edit", { place: "Mill", haunted: null }).do("place.edit", { place: "Mill", haunted: true });
  expect(site()).toEqual(before);
});

describe.each([
  ["ritual.design", (game) => game.campaign.state.parts["true20.grimoire"].rituals],
  ["entity.describe", (game) => game.campaign.state.parts["true20.entities"].entities],
  ["role.define", (game) => Object.values(game.campaign.state.parts).find(({ roles }) => roles).roles],
])("%s", (action, kept) => {
  const two = () => alone("true20").do(action, { name: "Ash" }).do(action, { name: "Elm" });

  test("renames without making a copy", () => {
    const game = two().do(action, { name: "Oak", replaces: "Ash" });
    expect(kept(game).map(({ name }) => name)).toEqual(["Elm", "Oak"]);
  });

  test.each([null, "Ash"])("does not overwrite another when it replaces %s", (replaces) => {
    expect(() => two().do(action, { name: "elm", replaces })).toThrow('The name "Elm" is already taken.');
  });
});

test("a renamed entity stays away, and a renamed ritual stays under study", () => {
  const game = alone("true20")
    .do("entity.describe", { name: "Ash" })
    .do("entity.absence", { entity: "Ash", for: "1 day" })
    .do("entity.describe", { name: "Oak", replaces: "Ash" })
    .do("ritual.design", { name: "Storm" })
    .do("ritual.study", { ritual: "Storm" })
    .do("ritual.design", { name: "Gale", replaces: "Storm" });
  expect(due(game)).toEqual(
    expect.arrayContaining(["Oak can manifest again", expect.stringContaining("Gale")]),
  );
});
