import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { run } from "../../../index.js";
import { inMill, MILL } from "../../../testing/sites.js";
import { table } from "../../../testing/table.js";
import { sitePicture } from "./picture.js";

const tasks = [{ task: "Oil the hinge", point: "Gate" }, { task: "Sweep", point: "Yard" }, "Say sorry"];

/** Ana is jinxed, and the party is at the Gate. */
function haunted(ghost = {}) {
  const mill = inMill({ haunted: { ...MILL, ghost: { name: "Dusty", tasks, ...ghost } } });
  return mill.do("site.provoke", { who: "Ana" }, [11, 20]);
}

function performed(ghost) {
  const mill = haunted(ghost).do("site.task").do("site.task", { task: 3 }).do("site.move", { to: "Yard" });
  return mill.do("site.task", { task: "Sweep", by: "Bo" });
}

test("a task is done once, at its own point", () => {
  const mill = haunted();
  expect(mill.refusal("site.task", { task: "Sweep" })).toBe("That must be done at Yard, not at Gate.");
  expect(mill.do("site.task").journal).toEqual(["The rite goes forward (1 of 3): Oil the hinge."]);
  expect(mill.refusal("site.task", { task: "Oil the hinge" })).toBe("That task is already done.");
});

test("a stray can do the task where they stand", () => {
  const mill = haunted().do("site.put", { who: "Bo", point: "Yard" });
  expect(mill.do("site.task", { by: "Bo" }).journal).toEqual(["The rite goes forward (1 of 3): Sweep."]);
});

test("a task whose point is not on a map that was drawn later can be done anywhere", () => {
  const mill = inMill({ haunted: { ghost: { tasks } } }).do("site.point.add", { name: "Gate" });
  expect(mill.do("site.task", { task: "Sweep" }).journal).toEqual(["The rite goes forward (1 of 3): Sweep."]);
});

test("a ghost that departs takes its jinxes and its hauntings with it", () => {
  const mill = performed({ appearance: "He bows." });
  expect(mill.journal).toContain("He bows.");
  expect(mill.do("site.linger").do("site.move", { to: "Loft" }).sheet().jinxed).toBe(false);
  expect(mill.refusal("site.provoke")).toBe("The ghost of Mill is gone.");
});

test("a ghost that fights stops haunting, but its jinxes stay until it is beaten", () => {
  const mill = performed({ manifests: "fights" });
  expect(mill.journal.at(-1)).toContain("Dusty takes a body (Mega-Boss, rank 6), and attacks Bo.");
  expect(mill.do("site.linger").sheet().jinxed).toBe(true);
  expect(mill.do("site.exorcise").sheet().jinxed).toBe(false);
});

test("a ghost can be weaker than a Mega-Boss", () => {
  const mill = haunted({ manifests: "fights", adversary: { menace: "boss", rank: 3 } });
  expect(mill.do("site.manifest").journal.at(-1)).toContain("(Boss, rank 3)");
});

test("a ghost cannot be beaten before its rite", () => {
  expect(haunted().refusal("site.exorcise")).toBe(
    "Nothing can touch a ghost until its rite makes it manifest.",
  );
});

test("a placated ghost lifts its jinxes, even from afar, and is quiet until provoked", () => {
  const mill = haunted().do("leave", { who: "Ana" }).do("site.placate").do("site.linger");
  expect(mill.sheet("Ana").jinxed).toBe(false);
  expect(mill.refusal("site.placate")).toBe("Dusty is already placated.");
  expect(mill.do("site.provoke", {}, [1]).do("site.linger", {}, [20, 20]).sheet("Bo").lightInjuries).toBe(1);
});

test("the sample adventure reaches the end of its rite, whatever the ghost does", () => {
  const sample = parse(readFileSync("examples/break.yaml", "utf8"));
  for (let seed = 0; seed < 20; seed++) {
    const { steps } = run({ ...sample, steps: [...sample.steps, { do: "site.provoke" }] }, { seed });
    expect(steps.map(({ refused }) => refused).filter(Boolean)).toEqual([
      "The ghost of The Terminus is gone.",
    ]);
  }
});

test("the last task asks who did it, if the ghost is to attack them", () => {
  const ghost = {
    name: "Hob",
    manifests: "fights",
    tasks: ["Ring the bell"],
    adversary: { hearts: 7, attack: 5 },
  };
  const game = table({
    game: "break",
    party: [{ name: "A" }, { name: "B" }],
    places: [{ name: "Tower", haunted: { ghost } }],
  });
  game.do("enter", { place: "Tower" }).do("site.task", {}, [], ["1"]);
  expect(game.journal.at(-1)).toMatch(/and attacks B\.$/);
  expect(sitePicture(game.campaign.places[0]).combat).toBe("Hearts 7 · Attack +5");
});
