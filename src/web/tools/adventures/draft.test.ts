import { expect, test } from "vitest";
import { adventuresOf } from "../../../games/common/adventures/shelf.js";
import { table } from "../../../testing/table.js";
import { actionViews } from "../../../views/actions.js";
import { moved } from "../../ui/moved.js";
import { clausesOf, conditionOf } from "./clauses.js";
import { draftOf, newScene, saving, solvedAs, stepsAmong } from "./draft.js";
import { asSentence } from "./wording.js";

const actions = actionViews(table({ game: "d20", party: [{ name: "Ada" }] }).campaign);
const adventure = (steps, played = []) => ({
  name: "Thirst",
  description: "",
  ask: [],
  steps: steps.map((step, at) => ({ id: `s${at}`, ...step })),
  played,
});
const resaved = (steps) =>
  saving(draftOf(adventure(steps), actions), undefined, actions).steps.map(({ id, ...step }) => step);

const WAIT = { do: "wait", for: "1 day" };

test("scenes come through the editor as they were written", () => {
  const steps = [
    { scene: "One", readAloud: "Hush.", times: 3, ...WAIT },
    { times: 2, steps: [{ ...WAIT, times: 4 }] },
    { steps: [WAIT, { times: 0, steps: [WAIT, { do: "leave" }] }] },
    { scene: "Only words", steps: [] },
    { if: { anyone: { corruption: 1 } }, ...WAIT, else: [{ do: "leave" }] },
    { times: 2, stopIf: { nobody: { status: "active" } }, do: "leave", only: { depravity: 0 }, uses: 0 },
    { scene: "Fork", oneOf: [{ scene: "Left", weight: 2, ...WAIT }, { steps: [WAIT, WAIT] }] },
  ];
  expect(resaved(steps)).toEqual(steps);
});

test("a file's own spellings reach the right fields, and what no field knows is kept", () => {
  const written = { do: "taint.gain", Who: "ada", Track: "Depravity", DC: "15", on_save: "", curse: 1 };
  expect(resaved([written])).toEqual([
    { do: "taint.gain", who: ["Ada"], track: "depravity", dc: 15, curse: 1 },
  ]);
});

test("a played scene stays played when scenes are moved, added and removed", () => {
  const game = table({ game: "d20" }).do("adventure.save", {
    name: "Thirst",
    steps: [WAIT, WAIT, WAIT],
    played: [0, 1],
  });
  const [saved] = adventuresOf(game.campaign);
  const draft = draftOf(saved, actions);
  const scenes = [newScene(draft.scenes), ...moved(draft.scenes, 1, 2).slice(1)];
  const [{ steps, played }] = adventuresOf(
    game.do("adventure.save", saving({ ...draft, scenes }, saved, actions)).campaign,
  );
  expect(played).toEqual([steps[2].id]);
});

test("a forecast passes over earlier scenes, and is not asked again for new words", () => {
  const draft = draftOf(adventure([WAIT, { scene: "Two", readAloud: "Hush.", ...WAIT }]), actions);
  expect(stepsAmong(draft.scenes, new Set(draft.scenes.slice(1).map(({ key }) => key)), actions)).toEqual([
    { times: 0, steps: [] },
    { steps: [WAIT] },
  ]);
});

test("a scene that a forecast has solved keeps its words and the GM's notes", () => {
  const words = { scene: "Vigil", readAloud: "Hush.", forGm: "It is under the floor." };
  const [scene] = draftOf(adventure([{ ...words, times: 3, ...WAIT }]), actions).scenes;
  expect(solvedAs(scene, { steps: [WAIT] })).toEqual({ key: scene.key, step: { ...words, steps: [WAIT] } });
});

test("a scene is summed up in words", () => {
  const scene = { times: 3, steps: [{ do: "taint.gain", who: ["Ada"], dc: 15 }, WAIT] };
  expect(asSentence(scene, actions)).toBe(
    "Expose to taint (save DC 15) for Ada, then wait 1 day, all of it 3 times.",
  );
  const fork = {
    if: { anyone: { corruptionLevel: ["mild", "severe"] } },
    oneOf: [{ scene: "Flee" }, WAIT],
    else: [{ do: "clue.find", page: "A key" }],
  };
  expect(asSentence(fork, actions)).toBe(
    "If anyone's corruption level is mild or severe, either “Flee” or wait 1 day; otherwise find the clue “A key”.",
  );
});

test("a condition comes through its sentences as it was written", () => {
  const condition = {
    anyone: { corruption: { atLeast: 2, atMost: 6 }, status: ["dead", "npc"] },
    Ada: { depravity: 0 },
  };
  expect(clausesOf(condition)).toHaveLength(4);
  expect(conditionOf(clausesOf(condition))).toEqual(condition);
});

test("saving an edit sends only the scene that it changed", () => {
  const game = table({ game: "d20" }).do("adventure.save", {
    name: "Thirst",
    steps: [WAIT, { scene: "Two", ...WAIT }],
  });
  const [saved] = adventuresOf(game.campaign);
  const draft = draftOf(saved, actions);
  const scenes = draft.scenes.with(0, { ...draft.scenes[0], step: { scene: "One", steps: [WAIT] } });
  const step = saving({ ...draft, scenes }, saved, actions);
  expect(step.steps[1]).toEqual({ id: saved.steps[1].id });
  expect(adventuresOf(game.do("adventure.save", step).campaign)[0].steps).toEqual([
    { ...saved.steps[0], scene: "One" },
    saved.steps[1],
  ]);
});
