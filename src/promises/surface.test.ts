import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { program } from "../cli/program.js";
import { describeFields } from "../engine/input/field.js";
import { newWorld } from "../engine/world.js";
import { campaignOf, emptyCampaign, GAMES } from "../games/index.js";
import { createApp } from "../hosts/node/app.js";
import * as library from "../index.js";
import { promisedRoutes } from "../server/routes/internal.js";
import { served } from "../testing/served.js";

const PINNED = resolve("src/promises/surface.txt");

function inputsOf(fields, prefix = "") {
  return fields.flatMap(({ name, item, ...field }) => [
    prefix + name,
    ...inputsOf(field.fields ?? item?.fields ?? [], `${prefix}${name}.`),
  ]);
}

/** By name, each thing that a program may call or a campaign may have stored, with its flags or inputs. */
function surface(server) {
  const games = GAMES.flatMap(({ id: game }) => {
    const campaign = campaignOf({ ...newWorld(game), houseRules: { powersChecks: true } });
    const { actions, sheetFields } = campaign.rulebook;
    return [
      [`sheet ${game}`, Object.keys(sheetFields)],
      ...actions
        .filter(({ internal }) => !internal)
        .map(({ id, inputs }) => [`action ${game} ${id}`, inputsOf(describeFields(inputs, campaign))]),
    ];
  });
  const stored = GAMES.flatMap(({ id }) => emptyCampaign(id).rulebook.mechanics)
    .flatMap(({ kinds = [] }) => kinds)
    .map(({ of, id }) => [`stored ${of} ${id}`, []]);
  return new Map([
    ["exports", Object.keys(library)],
    ...program().commands.map((command) => [
      `command ${command.name()}`,
      [
        ...command.registeredArguments.map((argument, index) => `${index + 1}=${argument.name()}`),
        ...command.options.flatMap(({ short, long }) => [short ?? [], long].flat()),
      ],
    ]),
    ...promisedRoutes(createApp(server)).map((route) => [`route ${route}`, []]),
    ...games,
    ...stored,
  ]);
}

test("nothing that was released is gone, and all that is new is pinned (`npm run manual` adds it)", async () => {
  const now = surface((await served()).server);
  const lines = readFileSync(PINNED, "utf8").split("\n").filter(Boolean);
  const gone = lines.flatMap((line) => {
    const [name, words] = line.split(" | ");
    if (!now.has(name)) return [name];
    return (words?.split(" ") ?? [])
      .filter((word) => !now.get(name).includes(word))
      .map((word) => `${name}: ${word}`);
  });
  expect(gone).toEqual([]);
  const written = [...now].map(([name, words]) => (words.length ? `${name} | ${words.join(" ")}` : name));
  await expect(`${written.sort().join("\n")}\n`).toMatchFileSnapshot(PINNED);
});
