import { describe, expect, test } from "vitest";
import { isRunning } from "../engine/clock.js";
import { campaignOf, GAMES } from "../games/index.js";
import { sheetsOf } from "../scenario/run.js";
import { INVARIANTS } from "../testing/invariants.js";
import { CORNERS, Matchmaker } from "../testing/meetings.js";
import { Monkey, SOAKING, sampleSession, tried } from "../testing/monkey.js";
import { gmView } from "../views/gm.js";
import { playerView } from "../views/player.js";
import { preview } from "../views/preview.js";
import { sharedView } from "../views/shared-screen.js";
import { Session } from "./session.js";

const ACTIONS_EACH = 250;
const CAMPAIGNS = SOAKING ? 100 : 2;

const NONSENSE = /NaN|undefined|Infinity|\[object |native code/;

/** Every key, word or number in a view that no rule could have meant. */
function nonsenseIn(value, path = "") {
  if (typeof value === "number") return Number.isFinite(value) ? [] : [`${path}: ${value}`];
  if (typeof value === "string") return NONSENSE.test(path + value) ? [`${path}: ${value}`] : [];
  return Object.entries(value ?? {}).flatMap(([key, item]) => nonsenseIn(item, `${path}/${key}`));
}

function expectPossible(session, who) {
  const campaign = campaignOf(session.world);
  const { actions, journal, ...gm } = gmView(session);
  // Most of the forms, and all but the newest of the journal, have been looked at before.
  const fresh = [journal.entries[0], session.position % 10 === 0 && actions];
  expect(nonsenseIn([sheetsOf(campaign), gm, fresh, playerView(session, who), sharedView(session)])).toEqual(
    [],
  );
  for (const character of campaign.characters) {
    if (character.state.place !== null) expect(character.place).toBeDefined();
  }
  for (const holder of [campaign, ...campaign.characters, ...campaign.places]) {
    expect(holder.state.timers.filter((timer) => isRunning(holder, timer) && timer.left <= 0)).toEqual([]);
  }
}

function playOnce(session, monkey, step) {
  const [world, position] = [session.world, session.position];
  tried(() => preview(world, step));
  const dice = monkey.pick(["app", "app", "players", "real"]);
  const isBegun = tried(() => session.act({ step, dice, secret: monkey.chance(10) }));
  for (let asked = 0; session.pending; asked++) {
    const { id } = session.pending;
    const rest = asked > 8 ? "defaults" : undefined;
    if (!tried(() => session.answer(id, monkey.answers(session.pending), rest))) session.cancel();
  }
  if (!isBegun) expect([session.world === world, session.position]).toEqual([true, position]);
  return session.position > position;
}

describe.each(GAMES.map(({ id }) => id))("%s, played at random with good and bad input", (game) => {
  test.each(Array.from({ length: CAMPAIGNS }, (_, seed) => seed))("campaign %i stays sound", (seed) => {
    const [session, monkey] = [sampleSession(game, seed), new Monkey(game, seed)];
    if (seed % 2 && game !== "adnd2e") session.setUp({ do: "rules.set", powersChecks: true });
    let done = 0;
    for (let count = 0; count < ACTIONS_EACH; count++) {
      const sound = monkey.chance(4) ? { do: monkey.pick(["undo", "redo"]) } : monkey.step(session.world);
      const step = monkey.chance(12) ? monkey.spoil(sound) : sound;
      try {
        if (!playOnce(session, monkey, step)) continue;
        done++;
        expectPossible(session, monkey.pick(Object.values(session.world.characters))?.id);
      } catch (error) {
        error.message = `At ${JSON.stringify(step)}: ${error.message}`;
        throw error;
      }
    }
    expect(done).toBeGreaterThan(ACTIONS_EACH / 8);
    expect(new Session(session.file).world).toEqual(session.world);
  });
});

/** Play goes on past the first number only while some pair has not met. */
const [FEWEST_STEPS, MOST_STEPS] = SOAKING ? [20_000, 40_000] : [1000, 20_000];

test.each(GAMES.map(({ id }) => id))(
  "in %s, every two mechanics meet, and the rulings hold when they do",
  (game) => {
    const session = sampleSession(game);
    if (game !== "adnd2e") session.setUp({ do: "rules.set", powersChecks: true });
    for (const step of CORNERS[game]?.setup ?? []) session.setUp(step);
    const matchmaker = new Matchmaker(session.world, new Monkey(game, 7), 7);
    for (let count = 0; count < (matchmaker.unmet.length ? MOST_STEPS : FEWEST_STEPS); count++) {
      const played = matchmaker.play();
      if (!played) continue;
      const broken = Object.entries(INVARIANTS).flatMap(([ruling, checks]) =>
        checks
          .flatMap((check) => check(played))
          .map((what) => `${ruling}: ${what}, at ${JSON.stringify(played.step)}`),
      );
      expect(broken).toEqual([]);
    }
    const { pairs, unmet } = matchmaker;
    console.info(
      `${game}: ${pairs.length - unmet.length} of ${pairs.length} pairs of mechanics met.`,
      ...unmet,
    );
    expect(unmet).toEqual([]);
  },
  SOAKING ? 1_000_000 : 60_000,
);
