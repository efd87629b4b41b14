import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PeopleDice } from "../engine/dice/people.js";
import { seededDice } from "../engine/dice/seeded.js";
import { DAY } from "../engine/duration.js";
import { perform } from "../engine/perform.js";
import { campaignOf } from "../games/index.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { sheetsOf } from "../scenario/run.js";
import { CAMPAIGNS, Monkey, sampleSession, tried } from "../testing/monkey.js";
import { Session } from "./session.js";

const RUNS = { numRuns: 8 };

describe.each(CAMPAIGNS)("any campaign of %s", (game) => {
  /** A campaign some way into random play. */
  const played = fc.noShrink(fc.nat()).map((seed) => {
    const [session, monkey] = [sampleSession(game, seed), new Monkey(game, seed)];
    const play = () => tried(() => session.act({ step: monkey.step(session.world), dice: "defaults" }));
    for (let count = 0; count < 30; count++) play();
    return { session, monkey, seed, toString: () => `seed ${seed}` };
  });

  test("reopens as it was, with any roll that is half answered", () => {
    fc.assert(
      fc.property(played, ({ session, monkey }) => {
        while (!session.pending) tried(() => session.act({ step: monkey.step(session.world), dice: "real" }));
        const [first] = Object.entries(monkey.answers(session.pending));
        session.answer(session.pending.id, Object.fromEntries([first]));
        const { world, position, pending } = new Session(session.file);
        expect({ world, position, pending }).toEqual({
          world: session.world,
          position: session.position,
          pending: session.pending,
        });
      }),
      RUNS,
    );
  });

  test("is put back exactly by undo, timers and daily limits included, and forward again by redo", () => {
    fc.assert(
      fc.property(played, ({ session, monkey }) => {
        const worlds = [session.world];
        while (worlds.length < 15) {
          const step = monkey.step(session.world);
          if (step.do !== "boundary.set" && tried(() => session.act({ step, dice: "defaults" })))
            worlds.push(session.world);
        }
        const retrace = (direction) => {
          session.act({ step: { do: direction } });
          return session.world;
        };
        for (const before of worlds.slice(0, -1).reverse()) expect(retrace("undo")).toEqual(before);
        for (const after of worlds.slice(1)) expect(retrace("redo")).toEqual(after);
      }),
      RUNS,
    );
  });

  test("comes to the same by one long wait as by many short ones", () => {
    const spans = fc.array(fc.oneof(fc.integer({ min: 1, max: 90 }), fc.integer({ min: 1, max: 3 * DAY })), {
      minLength: 2,
    });
    fc.assert(
      fc.property(played, spans, ({ session, seed }, shortWaits) => {
        const after = (waits) => {
          const [rehearsal, dice] = [new Rehearsal(session.world), seededDice(seed)];
          const events = waits.flatMap(
            (seconds) => rehearsal.play({ do: "wait", for: `${seconds}s` }, dice).events,
          );
          return { world: rehearsal.world, events: events.filter(({ kind }) => kind !== "time.waited") };
        };
        expect(after(shortWaits)).toEqual(after([shortWaits.reduce((sum, seconds) => sum + seconds)]));
      }),
      RUNS,
    );
  });

  test("comes to the same by typed dice, in any order, as by those faces rolled", () => {
    fc.assert(
      fc.property(played, ({ session, monkey, seed }) => {
        for (let compared = 0; compared < 5; ) {
          const [world, step] = [session.world, monkey.step(session.world)];
          if (!tried(() => session.act({ step, dice: "real" })) || !session.pending) continue;
          let answers = {};
          for (let asked = 0; session.pending && asked < 40; asked++) {
            const answer = Object.fromEntries([monkey.pick(Object.entries(monkey.answers(session.pending)))]);
            answers = { ...session.pending.answers, ...answer };
            if (!tried(() => session.answer(session.pending.id, answer))) break;
          }
          if (session.pending) session.cancel();
          else {
            const rolled = campaignOf(world, rolling(answers, seed));
            perform(rolled, step);
            const typed = session.file.journal.at(session.position).events;
            expect(rolled.events.filter(isDie)).toEqual(typed.filter(isDie));
            expect(sheets(rolled.world)).toEqual(sheets(session.world));
            compared++;
          }
        }
      }),
      RUNS,
    );
  });
});

const isDie = ({ kind }) => kind === "check" || kind === "roll";
const sheets = (world) => sheetsOf(campaignOf(world));

/** Dice that never stop to ask: each character's die comes up as they typed it. */
function rolling(answers, seed) {
  const never = ({ label }) => expect.unreachable(`Nobody was asked for ${label}.`);
  const missing = { face: never, choose: never, flavour: seededDice(seed).flavour };
  return new PeopleDice(answers, () => false, missing);
}
