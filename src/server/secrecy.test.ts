import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededDice } from "../engine/dice/seeded.js";
import { campaignOf, GAMES, rulebookOf } from "../games/index.js";
import { sampleFor } from "../hosts/node/samples.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { sheetsOf } from "../scenario/run.js";
import { Monkey, SOAKING, tried } from "../testing/monkey.js";
import { served } from "../testing/served.js";
import { playerView } from "../views/player.js";

const RUNS = { numRuns: SOAKING ? 100 : 2 };

/** A campaign on a server of its own, with all that its first player and its shared screen are sent. */
async function watched(game, setup, visibility = "open") {
  const client = await served();
  const { id, path, tokens } = await client.campaign(game, setup);
  const session = client.server.shelf.open(id);
  const tracks = rulebookOf(session.world).topics.map((track) => [track.id, visibility]);
  session.configure({ visibility: Object.fromEntries(tracks), dice: "players" });
  const guests = [tokens[0], tokens.at(-1)];
  const sockets = await Promise.all(guests.map((token) => client.listen({ token })));
  const answers = [];
  const ask = async (method, route, body) => {
    answers.push(await client.send(method, route, { token: guests[0], body }));
    return JSON.parse(answers.at(-1).text);
  };
  return {
    session,
    gm: (step, requestId) => client.gm("POST", `${path}/actions`, { step, requestId }),
    /** The player mistypes a die, and then types it rightly. */
    async roll(face) {
      const { questions } = await ask("GET", "/player");
      expect(questions).toHaveLength(1);
      for (const answer of ["101", face])
        await ask("POST", "/player/answers", { question: questions[0].id, answer });
    },
    async received() {
      await ask("GET", "/player");
      await ask("POST", "/player/answers", { question: "none such" });
      answers.push(await client.send("GET", "/player", { token: guests[1] }));
      for (const { settled } of sockets) await settled();
      return { answers, pushes: sockets.map(({ pushes }) => pushes) };
    },
  };
}

/** What the table cannot help noticing, so that no two campaigns could differ in it unseen. */
const TABLE_BUSINESS =
  /^(character\.remove|place\.remove|rules\.set|ruleset\.\w+|quick\.counter|boundary\.set|table\.reword|import)$/;
const renames = (step) => /^(character|place)\.edit$/.test(step.do) && "name" in step;

/** Does some random actions in secret. The last is left waiting for its dice, if it has any. */
function actInSecret(session, monkey, count) {
  for (let done = 0; done < count; ) {
    const [step, seed] = [monkey.step(session.world), monkey.between(0, 1e6)];
    const trial = new Rehearsal(session.world);
    if (
      TABLE_BUSINESS.test(step.do) ||
      renames(step) ||
      !tried(() => trial.play(step, { ...seededDice(seed), heeds: () => true }))
    )
      continue;
    if (trial.world.now !== session.world.now) continue;
    const dice = done === count - 1 ? "real" : "defaults";
    if (tried(() => session.act({ step, secret: true, dice, source: seededDice(seed) }))) done++;
  }
}

describe.each(GAMES.map(({ id }) => id))("two %s campaigns send a player the same bytes", (game) => {
  test("whatever the GM has done in secret in one of them, with every track open", async () => {
    const setup = sampleFor(game).setup.map(({ step }) => step);
    await fc.assert(
      fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
        const [plain, secretive] = [await watched(game, setup), await watched(game, setup)];
        const monkey = new Monkey(game, seed);
        for (const text of ["A bell.", "A footstep.", "A breath."]) {
          actInSecret(secretive.session, monkey, 8);
          expect(await secretive.received()).toEqual(await plain.received());
          secretive.session.cancel();
          const who = Object.values(plain.session.world.characters)[0].name;
          await plain.gm({ do: "whisper", who, text });
          await secretive.gm({ do: "whisper", who, text });
        }
        expect(secretive.session.world).not.toEqual(plain.session.world);
        const received = await secretive.received();
        expect(received).toEqual(await plain.received());
        expect(received.pushes[0].at(-1)).toContain("A breath.");
      }),
      RUNS,
    );
  });

  test("whatever stands on a hidden track, through a check with the same outcome", async () => {
    const { character = fc.constant({}), place = fc.constant({}), check, face, rules = [] } = HIDDEN[game];
    const facts = fc.record({ character, place });
    await fc.assert(
      fc.asyncProperty(facts, facts, async (...pair) => {
        const received = [];
        for (const hidden of pair) {
          const setup = [
            ...rules.map((set) => ({ do: "ruleset.save", set })),
            { do: "place.add", name: "The mill", ...hidden.place },
            { do: "character.add", name: "Ada", ...hidden.character },
          ];
          const table = await watched(game, setup, "hidden");
          await table.gm(check, "the check");
          await table.roll(face);
          await table.gm({ do: "wait", for: "10 minutes" });
          received.push(await table.received());
        }
        expect(received[1]).toEqual(received[0]);
        expect(received[0].pushes[0].at(-1)).toContain(`${face} on the d20`);
      }),
      RUNS,
    );
  });
});

const upTo = (max) => fc.integer({ min: 0, max });

const HIDDEN = {
  d20: {
    character: fc.record({
      corruption: upTo(12),
      depravity: upTo(12),
      corruptionRow: upTo(9).map((row) => row + 1),
    }),
    check: { do: "check.roll", check: "fort", dc: 15 },
    face: "20",
  },
  true20: {
    character: fc.record({ corruption: upTo(4), startled: upTo(3), scared: upTo(3) }),
    check: { do: "check.save", save: "will", difficulty: 10 },
    face: "19",
  },
  adnd2e: {
    character: fc.oneof(
      fc.record({ step: fc.constantFrom("pure", "clean", "redeemed") }),
      upTo(5).map((row) => ({ step: "unclean", changes: [{ row: `minor-${row + 1}` }] })),
    ),
    check: { do: "check.ability", ability: "str" },
    face: "2",
  },
  any: {
    rules: [
      "infection",
      "stress-and-panic",
      {
        name: "Dread",
        tracks: [{ name: "dread", stages: [{ at: 3, name: "Low", modifiers: [{ to: "checks", by: -1 }] }] }],
        actions: [{ name: "dread.face", do: [{ check: "Nerve", roll: "d20", needs: "at least 12" }] }],
      },
    ],
    character: fc.record({ infection: upTo(2), dread: upTo(6), stress: fc.integer({ min: 2, max: 15 }) }),
    check: { do: "dread.face" },
    face: "2",
  },
  break: {
    place: fc.constantFrom(
      {},
      { haunted: {} },
      { haunted: { entrance: "Door", points: [{ name: "Door" }] } },
    ),
    check: { do: "check.aptitude", aptitude: "might" },
    face: "2",
  },
};

test("with real dice a phone is asked for the save, and never learns how much taint was rolled", async () => {
  const play = async (points) => {
    const table = await watched("d20", [{ do: "character.add", name: "Ada", con: 18 }], "felt");
    table.session.configure({ dice: "real" });
    await table.gm({ do: "taint.gain", track: "corruption", amount: "1d3", dc: 20 });
    const { id, questions } = table.session.pending;
    table.session.answer(id, { [questions[0].key]: points });
    await table.roll("2");
    expect(sheetsOf(campaignOf(table.session.world)).Ada.corruption).toBe(points);
    return playerView(table.session, 1).journal.map(({ text }) => text);
  };
  const told = await play(1);
  expect(told).toContain("Fortitude: 2 on the d20.");
  expect(await play(3)).toEqual(told);
});

test("a secret powers check changes the GM's sheet, and the phone only once it is revealed", async () => {
  const setup = [{ do: "character.add", name: "Ada" }];
  const [passed, failed] = [await watched("adnd2e", setup), await watched("adnd2e", setup)];
  passed.session.act({ step: { do: "powers.check", chance: 1 }, dice: "defaults", source: seededDice(1) });
  failed.session.act({ step: { do: "powers.check", chance: 100 }, dice: "defaults" });
  const stepOf = ({ session }) => sheetsOf(campaignOf(session.world)).Ada.step;
  expect([stepOf(passed), stepOf(failed)]).toEqual(["clean", "unclean"]);
  expect(await failed.received()).toEqual(await passed.received());
  failed.session.reveal(failed.session.position);
  expect((await failed.received()).pushes[0].at(-1)).toContain("Unclean");
});

test("a deed of repentance does not betray the secret fall that it is for", async () => {
  const { session } = await watched("adnd2e", [{ do: "character.add", name: "Ada" }]);
  const before = playerView(session, 1);
  session.act({ step: { do: "powers.afflict" }, dice: "defaults" });
  session.act({ step: { do: "powers.repent" }, dice: "defaults" });
  expect(playerView(session, 1)).toEqual(before);
});

test.each([
  ["d20", { do: "check.roll", check: "will", dc: 15 }],
  ["true20", { do: "check.save", save: "will", difficulty: 15 }],
  ["adnd2e", { do: "check.save" }],
  ["break", { do: "check.aptitude", aptitude: "insight" }],
])("in %s, a decoy is asked for as a real check is", async (game, real) => {
  const asked = async (step) => {
    const { session } = await watched(game, [{ do: "character.add", name: "Ada" }]);
    session.act({ step, requestId: "1" });
    return playerView(session, 1).questions.map(({ id, ...question }) => question);
  };
  const decoy = await asked({ do: "decoy" });
  expect(decoy).toHaveLength(1);
  expect(decoy).toEqual(await asked(real));
});

test("a new name reaches the phone though it was given in secret, and the rest of the edit does not", async () => {
  const { session } = await watched("d20", [{ do: "character.add", name: "Ada" }]);
  const before = playerView(session, 1);
  session.act({ step: { do: "character.edit", who: "Ada", name: "Ida", fort: 9 }, secret: true });
  expect(playerView(session, 1)).toEqual({ ...before, name: "Ida" });
});

test.each(["app", "players", "real"])(
  "with %s dice, a decoy in secret mode goes as an open check does",
  async (dice) => {
    const seen = async (step, secret) => {
      const { session } = await watched("true20", [{ do: "character.add", name: "Ada", will: 2 }]);
      session.configure({ dice, secret });
      session.act({ step, requestId: "1", source: { ...seededDice(1), face: () => 3 } });
      const [{ key, kind }] = session.pending.questions;
      if (kind === "roll") session.answer("1", { [key]: 3 });
      return playerView(session, 1);
    };
    const decoy = await seen({ do: "decoy" }, true);
    expect(decoy.questions).toMatchObject([{ label: "Will failed. Try again?" }]);
    expect(decoy.rolled).toEqual([{ label: "Will", sides: 20, face: 3, total: 5, passed: false }]);
    expect(decoy).toEqual(await seen({ do: "check.save", save: "will", difficulty: 15 }, false));
  },
);

test("the first invitation links the players alone, and no later one remakes a revoked link", async () => {
  const client = await served();
  const { id } = await client.gm("POST", "/campaigns", { game: "true20" });
  const gm = (method, route, body) => client.gm(method, `/campaigns/${id}${route}`, body);
  await gm("POST", "/actions", { step: { do: "character.add", name: "Ada" } });
  await gm("POST", "/actions", { step: { do: "character.add", name: "The fiend", status: "adversary" } });
  const seats = async () => (await gm("POST", "/invitations", {})).links.map(({ who }) => who);
  expect(await seats()).toEqual([1, null]);
  for (const seat of [1, "screen"]) await gm("DELETE", `/links/${seat}`);
  expect(await seats()).toEqual([]);
});
