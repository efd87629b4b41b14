import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Campaign } from "../engine/campaign.js";
import { defineAction, defineEvent } from "../engine/index.js";
import { Rulebook } from "../engine/rulebook.js";
import { newWorld } from "../engine/world.js";
import { table } from "../testing/table.js";
import { daylight } from "./adnd2e/powers/changes/body.js";
import { scheduleOf } from "./common/schedule.js";
import { d20 } from "./d20/index.js";
import { emptyCampaign, GAMES } from "./index.js";

const DEFINITION =
  /\b(?:definePart|defineEvent|(?:character|place|campaign)Timer)(?:<.*?>)?\(\{\s+id: "([^"]+)"/gs;

test("every part, timer and event that is defined is listed by a mechanic", () => {
  const defined = readdirSync("src/games", { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [...readFileSync(`src/games/${file}`, "utf8").matchAll(DEFINITION)])
    .map(([, id]) => id);
  const listed = GAMES.flatMap(({ id }) => emptyCampaign(id).rulebook.mechanics)
    .flatMap(({ kinds = [] }) => kinds)
    .map(({ id }) => id);
  expect(defined.length).toBeGreaterThan(300);
  expect(defined.filter((id) => !listed.includes(id))).toEqual([]);
});

const omen = (title, words) => ({
  id: title,
  title,
  kinds: [defineEvent({ id: "omen", say: () => words })],
});

test("two rulebooks may give one name different meanings", () => {
  const [crows, bells] = [omen("Crows", "Crows gather."), omen("Bells", "A bell tolls.")].map(
    (mechanic) => new Campaign(newWorld("d20"), new Rulebook(d20, [mechanic])),
  );
  expect(crows.rulebook.sentenceOf({ kind: "omen" })).toBe("Crows gather.");
  expect(bells.rulebook.sentenceOf({ kind: "omen" })).toBe("A bell tolls.");
});

test.each([
  ["an event", (title) => omen(title, "")],
  ["an action", (title) => ({ id: title, title, actions: [defineAction({ id: "omen" })] })],
  ["a sheet field", (title) => ({ id: title, title, sheet: { omen: () => 0 } })],
  ["a house rule", (title) => ({ id: title, title, houseRules: [{ id: "omen" }] })],
  ["a character's field", (title) => ({ id: title, title, characterEntry: { fields: { omen: {} } } })],
])("%s named twice in one rulebook is refused, naming both", (noun, mechanic) => {
  expect(() => new Rulebook(d20, [mechanic("Crows"), mechanic("Bells")])).toThrow(
    `“Crows” and “Bells” both have ${noun} called "omen".`,
  );
});

test("a status lies still while its mechanic is off, and comes back with it", () => {
  const play = table({
    game: "d20",
    options: { powersChecks: true },
    party: [{ name: "Ada", status: "npc" }],
  });
  expect(play.do("rules.set", { powersChecks: false }).sheet().status).toBe("active");
  expect(play.do("rules.set", { powersChecks: true }).sheet().status).toBe("npc");
});

test("a timer lies still while its mechanic is off, and comes back with it", () => {
  const play = table({ game: "d20", options: { powersChecks: true }, party: [{ name: "Ada" }] });
  const { campaign } = play;
  campaign.characters[0].start(daylight, null, 600);
  play.rehearsal.world = campaign.world;
  play.do("rules.set", { powersChecks: false }).wait("1 hour");
  expect(scheduleOf(play.campaign)).toEqual([]);
  play.do("rules.set", { powersChecks: true }).wait("4 minutes");
  expect(play.character().timer(daylight, null).left).toBe(360);
});
