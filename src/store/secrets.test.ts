import { expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { newWorld } from "../engine/world.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { sheetsOf } from "../scenario/run.js";
import { sessionIn } from "../testing/monkey.js";
import { gmView } from "../views/gm.js";
import { playerView } from "../views/player.js";
import { sharedView } from "../views/shared-screen.js";
import { Session } from "./session.js";

function campaignOf(game, ...party) {
  const session = sessionIn(newWorld(game));
  for (const each of party) session.setUp({ do: "character.add", ...each });
  const doing =
    (how) =>
    (step, face = 1) => {
      const source = {
        ...seededDice(0),
        face: ({ sides, read }) => [face, 1, 2, 3].find((each) => each <= sides && read(each) !== undefined),
      };
      session.act({ step, dice: "defaults", source, ...how });
      return session.position;
    };
  return {
    session,
    openly: doing({ secret: false }),
    secretly: doing({ secret: true }),
    asUsual: doing({}),
    phone: () => playerView(session, 1),
    told: () =>
      playerView(session, 1)
        .journal.map(({ text }) => text)
        .reverse()
        .join("\n"),
    latest: () => gmView(session).journal.entries[0],
  };
}

const FEAR = { do: "fear.inflict", source: "A howl", level: "shaken", for: "10 minutes" };
const ADA = { name: "Ada", con: 14 };

test("the end of a secret fear is a secret, and is told when the fear is", () => {
  const { session, openly, secretly, told, latest } = campaignOf("d20", ADA);
  const fear = secretly(FEAR);
  openly({ do: "wait", for: "1 hour" });
  expect(told()).toBe("");
  expect(latest()).toMatchObject({ secret: true, partly: true });
  expect(
    latest()
      .lines.filter(({ secret }) => secret)
      .map(({ text }) => text),
  ).toEqual([expect.stringMatching(/no longer shaken/)]);
  session.reveal(fear);
  expect(told()).toMatch(/is shaken.*\n.*no longer shaken/);
  expect(latest().secret).toBe(false);
});

test("a symptom of secret taint nudges the GM, and can be revealed without the taint", () => {
  const { session, openly, secretly, told, phone, latest } = campaignOf("d20", ADA);
  session.configure({ visibility: { "d20.taint": "open" } });
  secretly({ do: "taint.gain", track: "corruption", amount: 2 });
  const wait = openly({ do: "wait", for: "2 days" });
  expect([told(), phone().notes, latest().shows]).toEqual(["", [], true]);
  session.reveal(wait);
  const [symptom] = gmView(session).characters[0].notes;
  expect(phone().notes.map(({ title }) => title)).toEqual([symptom.title]);
  expect(told()).not.toMatch(/gains/);
  expect(sheetsOf(session.campaign).Ada.corruption).toBe(2);
  expect(sheetsOf(new Rehearsal(session.openWorld()).campaign).Ada.corruption).toBe(0);
  expect(latest().secret).toBe(false);
});

test("a total that a player reads is of what they know, in whatever order it is revealed", () => {
  const { session, openly, secretly, told } = campaignOf("true20", { name: "Ada", wis: 5 });
  const SIN = { do: "corruption.act", difficulty: 40 };
  const [first, second] = [secretly(SIN), secretly(SIN)];
  openly(SIN);
  const totals = () => [...told().matchAll(/and has (\d)/g)].map(([, total]) => Number(total));
  expect(totals()).toEqual([1]);
  session.reveal(second);
  expect(totals()).toEqual([1, 2]);
  session.reveal(first);
  expect(totals()).toEqual([1, 2, 3]);
});

test("a wish names no change that the player has not been told of", () => {
  const { asUsual, secretly, phone } = campaignOf("adnd2e", { name: "Ada" });
  const before = phone();
  secretly({ do: "powers.afflict" });
  asUsual({ do: "powers.wish" });
  expect(phone()).toEqual(before);
});

test("a secret modifier decides an open save, and stays out of the total that the player reads", () => {
  const { openly, secretly, told } = campaignOf("d20", { ...ADA, will: 3 });
  secretly(FEAR);
  openly({ ...FEAR, source: "A face", for: "1 minute", dc: 15 }, 12);
  expect(told()).toMatch(/^Will: 12 on the d20, 15 in all. Failed.\nAda is shaken/);
});

test("in a scene, only the actions that are secret by default are", () => {
  const { session, asUsual, told, latest } = campaignOf("adnd2e", { name: "Ada" });
  session.setUp({ do: "place.add", name: "The mill" });
  const steps = [
    {
      steps: [
        { do: "enter", place: "The mill" },
        { do: "powers.check", chance: 100 },
      ],
    },
  ];
  session.setUp({ do: "adventure.save", name: "Grist", steps });
  const scene = asUsual({ do: "scene.play", adventure: "Grist", scene: 1 });
  expect(sharedView(session).places.map(({ name }) => name)).toEqual(["The mill"]);
  expect(told()).not.toMatch(/Unclean|d100/);
  expect(latest()).toMatchObject({ secret: true, partly: true });
  session.reveal(scene);
  expect(told()).toMatch(/Unclean/);
});

test("undo and redo take the players' version with them", () => {
  const { session, openly, secretly, phone } = campaignOf("d20", ADA);
  const fear = secretly(FEAR);
  const before = phone();
  openly({ ...FEAR, source: "A face" });
  const after = phone();
  session.act({ step: { do: "undo" } });
  expect(phone()).toEqual(before);
  session.act({ step: { do: "redo" } });
  expect(phone()).toEqual(after);
  const reopened = new Session(session.file);
  reopened.act({ step: { do: "undo" } });
  expect(playerView(reopened, 1)).toEqual(before);
  reopened.reveal(fear);
  reopened.act({ step: { do: "redo" } });
  expect(reopened.openWorld()).toEqual(reopened.world);
});

test.each([
  [
    "adnd2e",
    "powers",
    { step: "unclean" },
    [{ do: "powers.afflict" }, { do: "powers.afflict" }, { do: "powers.afflict" }],
  ],
  [
    "true20",
    "true20.sanity",
    {},
    [
      { do: "sanity.save", kind: "terror", difficulty: 8 },
      { do: "wait", for: "3 days" },
    ],
  ],
])("in %s, a phone is asked nothing that follows from hidden %s", (game, topic, sheet, steps) => {
  const askedWith = (visibility) => {
    const { session, phone } = campaignOf(game, { name: "Ada", ...sheet });
    session.configure({ visibility: { [topic]: visibility } });
    const asked = [];
    let rolled = 1;
    for (const step of steps) {
      session.act({ step, dice: "real", secret: false });
      while (session.pending) {
        asked.push(...phone().questions.map(({ label }) => label));
        const [{ key, kind, sides }] = session.pending.questions;
        session.answer(session.pending.id, {
          [key]: kind === "roll" ? (sides === 100 ? 100 : (rolled++ % sides) + 1) : null,
        });
      }
    }
    return asked;
  };
  expect(askedWith("open").length).toBeGreaterThan(1);
  expect(askedWith("hidden")).toEqual(game === "true20" ? ["Sanity"] : []);
});

test("an id is never given twice, so a link made before an undo opens nobody else's card", () => {
  const { session } = campaignOf("d20", { name: "Dora" });
  session.act({ step: { do: "undo" } });
  const reopened = new Session(session.file);
  reopened.setUp({ do: "character.add", name: "Edgar" });
  expect(playerView(reopened, 1)).toBeUndefined();
});

test("a waiting answer is kept by its place in the rule, and not by its words", () => {
  const { session } = campaignOf("d20", ADA);
  session.act({ step: { ...FEAR, dc: 15 }, dice: "real" });
  expect(session.pending.questions.map(({ key }) => key)).toEqual(["1/d20/1"]);
});
