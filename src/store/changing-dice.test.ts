import fc from "fast-check";
import { expect, test } from "vitest";
import { GAMES } from "../games/index.js";
import { tempShelf } from "../testing/folders.js";
import { Monkey, sampleSession, tried } from "../testing/monkey.js";
import { lastRolledIn } from "../views/rolled.js";

const EXPOSE = { do: "taint.gain", track: "corruption", amount: 1, dc: 10 };

function party() {
  const shelf = tempShelf();
  const session = shelf.open(shelf.create("Dice", "d20"));
  for (const name of ["Ada", "Bram"]) session.act({ step: { do: "character.add", name, con: 14, fort: 0 } });
  session.configure({ dice: "real" });
  return session;
}

const type = (session, ...faces) => {
  for (const face of faces) session.answer(session.pending.id, { [session.pending.questions[0].key]: face });
};
const faces = (session) => session.lastRolled().rolled.dice.map(({ name, face }) => `${name} ${face}`);
const corruption = ({ campaign }) =>
  campaign.characters.map((each) => campaign.rulebook.sheetOf(each).corruption);

function change(session, index, face) {
  const { of, rolled } = session.lastRolled();
  session.changeDice(of, { [rolled.dice[index].key]: face });
}

test("a die of the waiting action is changed, and the rest are still asked", () => {
  const session = party();
  session.act({ step: EXPOSE });
  type(session, 1);
  change(session, 0, "15");
  type(session, 2);
  expect([faces(session), corruption(session)]).toEqual([
    ["Ada 15", "Bram 2"],
    [0, 1],
  ]);
});

test("a die of the last action is changed, past a note, and the result is undone as one action", () => {
  const session = party();
  session.act({ step: EXPOSE, secret: true });
  type(session, 1, 2);
  session.act({ step: { do: "note", text: "Was that a 1?" } });
  change(session, 0, 15);
  expect([faces(session), corruption(session)]).toEqual([
    ["Ada 15", "Bram 2"],
    [0, 1],
  ]);
  const latest = [...session.journal()].slice(0, 3).map(({ step, secret }) => [step.do, secret]);
  expect(latest).toEqual([
    ["taint.gain", true],
    ["note", false],
    ["character.add", false],
  ]);
  session.act({ step: { do: "undo" } });
  expect(corruption(session)).toEqual([0, 0]);
});

test("a roll that the change brings about is asked for, and takes no later die", () => {
  const session = party();
  const save = { ...EXPOSE, who: "Ada" };
  const steps = [
    {
      steps: [
        { ...save, amount: 3 },
        { ...save, track: "depravity", dc: 2 },
      ],
    },
  ];
  session.act({ step: { do: "adventure.save", name: "Dusk", steps } });
  session.act({ step: { do: "scene.play", adventure: "Dusk", scene: 1 } });
  type(session, 19, 17);
  // Failing now gives more than her Constitution modifier, which calls for a second save.
  change(session, 0, 2);
  expect(session.pending.questions).toMatchObject([{ label: "Fortitude" }]);
  type(session, 20, 1);
  expect(faces(session)).toEqual(["Ada 2", "Ada 20", "Ada 1", "Ada 17"]);
});

test("a face that the die lacks, or an action that is no longer the last, changes nothing", () => {
  const session = party();
  session.act({ step: EXPOSE });
  type(session, 1, 2);
  const [{ of }, { position }] = [session.lastRolled(), session];
  expect(() => change(session, 0, 21)).toThrow(/21/);
  expect(session.position).toBe(position);
  session.act({ step: EXPOSE, dice: "app" });
  expect(() => session.changeDice(of, {})).toThrow("Something else has been done");
});

test.each(GAMES)("in $name, any action run again with no die changed ends as it did", ({ id: game }) => {
  let reruns = 0;
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const [session, monkey] = [sampleSession(game, seed), new Monkey(game, seed)];
      for (let count = 0; count < 25; count++) {
        tried(() => session.act({ step: monkey.step(session.world), dice: "defaults" }));
        if (!lastRolledIn(session.journal())) continue;
        const { world } = session;
        session.changeDice(session.lastRolled().of, {});
        expect([session.pending, session.world]).toEqual([null, world]);
        reruns++;
      }
    }),
    { numRuns: 3 },
  );
  expect(reruns).toBeGreaterThan(0);
});
