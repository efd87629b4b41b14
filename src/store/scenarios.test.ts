import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { seededDice } from "../engine/dice/seeded.js";
import { adventuresOf } from "../games/common/adventures/shelf.js";
import { campaignOf, GAMES } from "../games/index.js";
import { sampleFor } from "../hosts/node/samples.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { run, sheetsOf } from "../scenario/run.js";
import { tempShelf } from "../testing/folders.js";
import { gmView } from "../views/gm.js";
import { exported } from "./exports.js";
import { adoptScenario, campaignFromScript } from "./scenarios.js";

function opened(create) {
  const shelf = tempShelf();
  return shelf.open(create(shelf));
}

describe.each(GAMES.map(({ id }) => id))("the %s sample", (game) => {
  const written = parse(readFileSync(`examples/${game}.yaml`, "utf8"));
  const sample = () => opened((shelf) => campaignFromScript(shelf, sampleFor(game)));
  const ending = (scenario) => run(scenario, { seed: 7 }).steps.at(-1).party;

  test("saved as a file, plays as it did", () => {
    const saved = parse(exported(sample(), "scenario", {}).text);
    expect(saved.steps.map(({ readAloud }) => readAloud)).toEqual(
      written.steps.map(({ readAloud }) => readAloud),
    );
    expect(ending(saved)).toEqual(ending(written));
  });

  test("played scene by scene, ends as its steps do", () => {
    const [byScene, dice] = [new Rehearsal(sample().world), seededDice(7)];
    for (const index of written.steps.keys())
      byScene.play({ do: "scene.play", adventure: written.name, scene: index + 1 }, dice);
    expect(sheetsOf(byScene.campaign)).toEqual(ending(written));
  });
});

test("a scene has a secret to reveal if any of its actions is secret", () => {
  const session = opened((shelf) => shelf.create("Ours", "adnd2e"));
  const wait = { do: "wait", for: "1 hour" };
  session.setUp({ do: "character.add", name: "Ada" });
  session.setUp({
    do: "adventure.save",
    name: "Sins",
    steps: [wait, { steps: [wait, { do: "powers.check", chance: 5 }] }],
  });
  const isSecret = (scene) => {
    session.act({ step: { do: "scene.play", adventure: "Sins", scene }, dice: "defaults" });
    return gmView(session).journal.entries[0].secret;
  };
  expect([1, 2].map(isSecret)).toEqual([false, true]);
});

describe("a scenario added to a campaign", () => {
  const BARROW = `name: The barrow
game: d20
party: [{ name: Ada }]
places:
  - name: Crypt
  - name: Well
steps: [{ do: enter, place: Crypt }]
`;
  const empty = () => opened((shelf) => shelf.create("Ours", "d20"));
  const adopt = (session, text) => adoptScenario(session, "barrow.yaml", Buffer.from(text));
  const held = ({ world }) => {
    const campaign = campaignOf(world);
    return [campaign.characters, campaign.places, adventuresOf(campaign)].map((all) =>
      all.map(({ name }) => name),
    );
  };

  test("brings its party to an empty campaign, and is one undo", () => {
    const session = empty();
    expect(adopt(session, BARROW)).toBe("The barrow");
    expect(held(session)).toEqual([["Ada"], ["Crypt", "Well"], ["The barrow"]]);
    session.act({ step: { do: "undo" } });
    expect(held(session)).toEqual([[], [], []]);
  });

  test("replaces nothing that is there", () => {
    const session = empty();
    session.act({ step: { do: "character.add", name: "Bo" } });
    session.act({ step: { do: "place.add", name: "crypt" } });
    expect([adopt(session, BARROW), adopt(session, BARROW)]).toEqual(["The barrow", "The barrow 2"]);
    expect(held(session)).toEqual([["Bo"], ["crypt", "Well"], ["The barrow", "The barrow 2"]]);
  });

  test.each([
    ["name: Well", "nmae: Well", /^barrow.yaml, line 6: .*"nmae"/],
    ["do: enter", "do: entre", /^barrow.yaml, line 7: .*"entre"/],
    ["game: d20", "game: true20", /^barrow.yaml, line 2: .*for True20/],
  ])("with %s as %s, names the line and changes nothing", (right, wrong, cause) => {
    const session = empty();
    expect(() => adopt(session, BARROW.replace(right, wrong))).toThrow(cause);
    expect(session.position).toBe(0);
  });
});

test("a scenario that would be too large to import is not exported", () => {
  const session = opened((shelf) => shelf.create("Ours", "d20"));
  session.setUp({ do: "adventure.save", name: "Long", steps: [{ do: "wait", for: "1 hour" }] });
  const write = (from, to) => {
    for (let page = from; page < to; page++)
      session.setUp({ do: "page.save", title: `Page ${page}`, text: "é".repeat(10_000) });
  };
  write(0, 100);
  const { name, text } = exported(session, "scenario", {});
  const other = opened((shelf) => shelf.create("Theirs", "d20"));
  expect(adoptScenario(other, name, new TextEncoder().encode(text))).toBe("Long");
  write(100, 110);
  expect(() => exported(session, "scenario", {})).toThrow(/over the 2 MB/);
});
