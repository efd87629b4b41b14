import { test } from "vitest";
import { program } from "../cli/program.js";
import { emptyCampaign, GAMES } from "../games/index.js";
import { createApp } from "../hosts/node/app.js";
import * as library from "../index.js";
import { promisedRoutes } from "../server/routes/internal.js";
import { expectPinned, publicActions, withEveryRule } from "../testing/pinned.js";
import { served } from "../testing/served.js";

function inputsOf(fields, prefix = "") {
  return fields.flatMap(({ name, item, ...field }) => [
    prefix + name,
    ...inputsOf(field.fields ?? item?.fields ?? [], `${prefix}${name}.`),
  ]);
}

/** By name, each thing that a program may call or a campaign may have stored, with its flags or inputs. */
function surface(server) {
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
    ...GAMES.map(({ id }) => [`sheet ${id}`, Object.keys(withEveryRule(id).rulebook.sheetFields)]),
    ...publicActions().map(([name, fields]) => [name, inputsOf(fields)]),
    ...stored,
  ]);
}

test("nothing that was released is gone, and all that is new is pinned (`npm run manual` adds it)", async () => {
  await expectPinned("src/promises/surface.txt", surface((await served()).server), (pinned, now) =>
    now ? pinned.filter((word) => !now.includes(word)) : ["all of it"],
  );
});
