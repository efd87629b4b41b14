import { describe, expect, test } from "vitest";
import { checkMade, diceRolled } from "../engine/checks.js";
import { generator } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { Rehearsal } from "../scenario/rehearsal.js";
import { CAMPAIGNS, Monkey, SOAKING, sampleSession, tried } from "../testing/monkey.js";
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
function loaded(seed, most = 100_000) {
  let rolled = 0;
  const faceOf = ({ who, sides, read = Number }) => {
    if (++rolled > most) throw new BadInput("These dice would tie for ever.");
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
      const finish = (session) => {
        const isDone = !session.pending || tried(() => session.answer(session.pending.id, {}, "defaults"));
        if (!isDone) session.cancel();
        return isDone;
      };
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
          !tried(() => trial.play(step, loaded(seed * 1000 + turn, 5000))) ||
          (secret && whoAndWhen(trial) !== whoAndWhen(plain)) ||
          !act(frank)
        )
          continue;
        if (secret) {
          counts.secret += act(secretive, { secret });
        } else {
          expect(act(secretive, { dice: "players" })).toBe(true);
          const isBegun = act(plain, { dice: "players" });
          const asked = (session) =>
            session.pending
              ? seen(session).phones.flatMap(({ name, questions }) => questions.map((each) => [name, each]))
              : [];
          const [expected, got] = [asked(plain), asked(secretive)];
          expect(finish(secretive)).toBe(true);
          const isDone = isBegun && finish(plain);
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
