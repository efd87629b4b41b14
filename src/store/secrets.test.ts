import { describe, expect, test } from "vitest";
import { checkMade, diceRolled } from "../engine/checks.js";
import { generator } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { newWorld } from "../engine/world.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { sheetsOf } from "../scenario/run.js";
import { CAMPAIGNS, Monkey, SOAKING, sampleSession, sessionIn, tried } from "../testing/monkey.js";
import { gmView } from "../views/gm.js";
import { playerView } from "../views/player.js";
import { openEventsOf } from "../views/secrets/consequences.js";
import { sharedView } from "../views/shared-screen.js";
import { exported } from "./exports.js";
import { Session } from "./session.js";

/** Every phone and the shared screen, as they are sent. */
function seen(session) {
  const phones = session.campaign.characters.map(({ id }) => playerView(session, id));
  return JSON.parse(JSON.stringify({ phones, screen: sharedView(session) }));
}

const chronicleOf = (session) => exported(session, "players-chronicle", {}).text;

function revealAll(session, pick = (all) => all[0]) {
  const unrevealed = () => [...session.journal()].filter(({ secret, withholds }) => secret || withholds);
  while (unrevealed().length) session.reveal(pick(unrevealed()).position);
}

/** Dice that fall the same way for the same roller, however many others are rolled in between. */
function loaded(seed) {
  let rolled = 0;
  const faceOf = ({ who, sides, read = Number }) => {
    if (++rolled > 5000) throw new BadInput("These dice would tie for ever.");
    const first = generator(seed + 101 * (who ?? 0) + sides)(0, sides - 1);
    const faces = Array.from({ length: sides }, (_, index) => ((first + index) % sides) + 1);
    return faces.find((face) => read(face) !== undefined);
  };
  return { face: faceOf, choose: ({ fallback }) => fallback, flavour: (count) => seed % count };
}

/** What the table cannot help noticing, so that no two campaigns could differ in it unseen. */
const PLAIN_TO_ALL =
  /^(character|place)\.remove$|^(rules|boundary|clock)\.set$|^ruleset\.|^quick\.counter$|^table\.|^(import|adventure\.|scene\.)/;
const whoAndWhen = ({ campaign }) =>
  [campaign.now, ...[...campaign.characters, ...campaign.places].map(({ name }) => name)].join();

describe.each(CAMPAIGNS)("in %s, whatever is done in secret", (game) => {
  const seeds = Array.from({ length: SOAKING ? 100 : 2 }, (_, seed) => seed + 1);

  test.each(seeds)(
    "players get the same bytes, and once all is revealed what open play gives (seed %i)",
    (seed) => {
      const monkey = new Monkey(game, seed);
      let dice = loaded(seed);
      const app = {
        face: (roll) => dice.face(roll),
        choose: dice.choose,
        flavour: (count) => dice.flavour(count),
      };
      const [plain, secretive, frank] = [1, 2, 3].map(() => new Session(sampleSession(game, seed).file, app));
      const visibility = Object.fromEntries(plain.campaign.rulebook.topics.map(({ id }) => [id, "open"]));
      for (const each of [plain, secretive, frank]) each.configure({ visibility });
      const undo = (...sessions) => sessions.forEach((each) => void each.act({ step: { do: "undo" } }));
      const finish = (session) => session.pending && session.answer(session.pending.id, {}, "defaults");
      const facesIn = (session) =>
        openEventsOf(session.nextToUndo())
          .filter(({ kind }) => kind === checkMade.id || kind === diceRolled.id)
          .map(({ data }) => data.face ?? data.faces)
          .join();
      const counts = { secret: 0, open: 0, unlike: 0 };

      for (let turn = 0; turn < (counts.secret > 3 ? 70 : 200); turn++) {
        dice = loaded(seed * 1000 + turn);
        const wait = { do: "wait", for: monkey.pick(["2 rounds", "1 hour", "2 days"]) };
        const secret = monkey.chance(40);
        const step = !secret && monkey.chance(30) ? wait : monkey.step((secret ? secretive : plain).world);
        if (PLAIN_TO_ALL.test(step.do)) continue;
        const act = (session, how) =>
          tried(() => session.act({ step, requestId: `${turn}`, secret: false, dice: "defaults", ...how }));
        const trial = new Rehearsal(frank.world);
        if (
          !tried(() => trial.play(step, app)) ||
          (secret && whoAndWhen(trial) !== whoAndWhen(plain)) ||
          !act(frank)
        )
          continue;
        if (secret) {
          counts.secret += act(secretive, { secret });
        } else {
          expect(act(secretive, { dice: "players" })).toBe(true);
          const isDone = act(plain, { dice: "players" });
          const asked = (session) =>
            session.pending
              ? seen(session).phones.flatMap(({ name, questions }) => questions.map((each) => [name, each]))
              : [];
          const [expected, got] = [asked(plain), asked(secretive)];
          for (const each of [plain, secretive]) finish(each);
          // A secret modifier can change an open result, or how long a thing takes. That is another outcome.
          if (
            whoAndWhen(plain) !== whoAndWhen(secretive) ||
            (isDone && facesIn(plain) !== facesIn(secretive))
          ) {
            const { aside, lasting } = frank.campaign.rulebook.action(step.do);
            if (!aside || !lasting) undo(frank, secretive, ...(isDone ? [plain] : []));
            counts.unlike++;
          } else {
            expect(got, step.do).toEqual(expected);
            counts.open++;
          }
        }
        expect(seen(secretive), JSON.stringify(step)).toEqual(seen(plain));
      }

      expect(counts.secret).toBeGreaterThan(3);
      expect(counts.unlike).toBeLessThan(counts.open);
      expect(secretive.world).toEqual(frank.world);
      expect(new Session(secretive.file).openWorld()).toEqual(secretive.openWorld());
      expect(chronicleOf(secretive)).toBe(chronicleOf(plain));
      revealAll(secretive, (all) => monkey.pick(all));
      expect(seen(secretive)).toEqual(seen(frank));
      expect(chronicleOf(secretive)).toBe(chronicleOf(frank));
    },
  );
});

function campaignOf(game, ...party) {
  const session = sessionIn(newWorld(game));
  for (const each of party) session.setUp({ do: "character.add", ...each });
  const doing =
    (how) =>
    (step, face = 1) => {
      const source = {
        ...loaded(0),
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
