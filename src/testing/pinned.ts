import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";
import { describeFields } from "../engine/input/field.js";
import { newWorld } from "../engine/world.js";
import { campaignOf, GAMES } from "../games/index.js";

/** Each action that a program may send, as `action GAME ID`, with its fields. */
export function publicActions() {
  return GAMES.flatMap(({ id: game }) => {
    const campaign = withEveryRule(game);
    return campaign.rulebook.actions
      .filter(({ internal }) => !internal)
      .map(({ id, inputs }) => [`action ${game} ${id}`, describeFields(inputs, campaign)]);
  });
}

export function withEveryRule(game) {
  return campaignOf({ ...newWorld(game), houseRules: { powersChecks: true } });
}

/** Holds a map of names to words against a file of `name | words` lines, which `--update` may only add to. */
export async function expectPinned(file, now, breaches) {
  const broken = readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .flatMap((line) => {
      const [name, words] = line.split(" | ");
      return breaches(words?.split(" ") ?? [], now.get(name)).map((breach) => `${name}: ${breach}`);
    });
  expect(broken).toEqual([]);
  const written = [...now].map(([name, words]) => (words.length ? `${name} | ${words.join(" ")}` : name));
  await expect(`${written.sort().join("\n")}\n`).toMatchFileSnapshot(resolve(file));
}
