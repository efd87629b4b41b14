import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { program } from "../cli/program.js";
import { GAMES } from "../games/index.js";
import { createApp } from "../hosts/node/app.js";
import { promisedRoutes } from "../server/routes/internal.js";
import { tempFolder } from "../testing/folders.js";
import { actionsPage, commonActionsPage, rulesPage } from "../testing/manual.js";
import { served } from "../testing/served.js";

const read = (path) => readFileSync(path, "utf8");

const PAGES = readdirSync("docs", { recursive: true })
  .filter((file) => file.endsWith(".md"))
  .map((file) => join("docs", file));

describe("the generated pages are current (`npm run manual` writes them)", () => {
  test.each(GAMES)("$name", async (game) => {
    await expect(rulesPage(game)).toMatchFileSnapshot(resolve(`docs/games/${game.id}.md`));
    await expect(actionsPage(game)).toMatchFileSnapshot(resolve(`docs/actions/${game.id}.md`));
  });

  test("every game", async () => {
    await expect(commonActionsPage()).toMatchFileSnapshot(resolve("docs/actions/common.md"));
  });
});

test("every link between pages leads somewhere", () => {
  const broken = ["README.md", ...PAGES].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .map(([, target]) => join(dirname(page), target))
      .filter((target) => !existsSync(target)),
  );
  expect(broken).toEqual([]);
});

test("the HTTP page lists every promised route, and no other", async () => {
  const { server } = await served();
  const routes = promisedRoutes(createApp(server))
    .filter((route) => / \/(api|player)\b/.test(route))
    .map((route) => route.replace("/api/campaigns/:id", "…"));
  const listed = [...read("docs/http-api.md").matchAll(/^\| `([A-Z]+ [^`?]+)/gm)].map(([, route]) => route);
  expect(listed.sort()).toEqual(routes.sort());
});

test("the command line's page names every command", () => {
  const page = read("docs/command-line.md");
  const names = program().commands.map((command) => command.name());
  expect(names.filter((name) => !new RegExp(`^\\| \`${name}\\b`, "m").test(page))).toEqual([]);
});

test("the command line's example prints what its page shows", () => {
  const [, session] = /```console\n(.*?)```/s.exec(read("docs/command-line.md"));
  const env = { ...process.env, LYCHGATE_HOME: tempFolder() };
  for (const [command, ...shown] of session
    .split(/^\$ lychgate /m)
    .slice(1)
    .map((each) => each.split("\n"))) {
    const words = command.match(/(?:[^\s"]|"[^"]*")+/g).map((word) => word.replaceAll('"', ""));
    const printed = execFileSync(process.execPath, ["dist/cli/main.js", ...words], { env, encoding: "utf8" });
    expect(printed).toContain(shown.join("\n").trim());
  }
});

test("the forecasts' example prints what its page shows", () => {
  const page = read("docs/forecasts.md");
  const file = `${tempFolder()}/barrow.yaml`;
  writeFileSync(file, /```yaml\n(.*?)```/s.exec(page)[1]);
  const printed = execFileSync(process.execPath, ["dist/cli/main.js", "forecast", file], {
    encoding: "utf8",
  });
  expect(printed).toContain(/```console\n.*?\n(.*?)```/s.exec(page)[1]);
});
