import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../testing/folders.js";
import { spawned } from "../testing/served.js";

/** The built command, with a folder of campaigns of its own. */
function lychgateIn(home = tempFolder()) {
  const lychgate = (...args) =>
    spawnSync(process.execPath, ["dist/cli/main.js", ...args], {
      encoding: "utf8",
      env: { ...process.env, LYCHGATE_HOME: home },
    });
  const json = (...args) => {
    const { status, stdout, stderr } = lychgate(...args, "--json");
    expect([status, stderr]).toEqual([0, ""]);
    return JSON.parse(stdout);
  };
  return { home, lychgate, json };
}

function scenario(text) {
  const file = join(tempFolder(), "barrow.yaml");
  writeFileSync(file, text);
  return file;
}

const BARROW = `game: d20
party:
  - { name: Ada, con: 14, fort: 5 }
steps:
  - { do: taint.gain, track: corruption, amount: 2, dc: 20, dice: [14], expect: { Ada: { corruption: 2 } } }
`;

describe("run", () => {
  test("prints the sheets after each step", () => {
    const { steps } = lychgateIn().json("run", scenario(BARROW));
    expect(steps).toMatchObject([{ refused: null, party: { Ada: { corruptionLevel: "mild" } } }]);
  });

  test.each([
    ["dice: [14]", "dice: [15]", 1, "Ada's corruption is 0, not 2."],
    ["dice: [14]", "dice: [21]", 2, /barrow\.yaml.*5.*A d20 shows 1 to 20/],
    ["taint.gain", "taint.gian", 2, /barrow\.yaml.*5.*Did you mean "taint.gain"/],
    ["con: 14", "con: abc", 2, /barrow\.yaml.*3.*Constitution must be a whole number/],
  ])("with %s changed to %s exits %i, and says why", (from, to, status, cause) => {
    const result = lychgateIn().lychgate("run", scenario(BARROW.replace(from, to)));
    expect(result.status).toBe(status);
    expect(result.stderr).toMatch(cause);
  });
});

test("a stored campaign is played, shown, binned and brought back", () => {
  const { lychgate, json } = lychgateIn();
  json("new", "The Barrow", "--game", "d20");
  json("do", "the barrow", "character.add", "name=Ada", "con=14", "fort=5");
  json("do", "the barrow", "taint.gain", "track=corruption", "amount=1d3", "dc=20", "--dice", "2,9");
  expect(lychgate("journal", "the barrow", "--search", "fails").stdout).toMatch(/14 vs 20\. \(d20 9; \+5/);
  expect(json("party", "the barrow")).toMatchObject({
    party: { Ada: { corruption: 2 } },
    comingUp: [{ wait: "1 day" }],
  });
  expect(lychgate("do", "the barrow", "leave")).toMatchObject({
    status: 1,
    stderr: "Ada is not in any place.\n",
  });
  expect(lychgate("party", "the barow")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean"),
  });
  lychgate("delete", "the barrow");
  expect(json("campaigns").campaigns).toMatchObject([{ deleted: true }]);
  lychgate("undelete", "the barrow");
  expect(json("do", "the barrow", "undo").party.Ada.corruption).toBe(0);
});

test("what a command writes beside a running server reaches the GM's screen", async () => {
  const { home, json } = lychgateIn();
  const { id } = json("new", "The barrow", "--game", "d20");
  const client = await spawned(home);
  const { pushes } = await client.listen({ token: client.secret, campaign: id });
  json("do", id, "character.add", "name=Ada");
  await expect.poll(() => pushes.at(-1), { timeout: 10_000 }).toContain("Ada joins the campaign.");
  await client.gm("POST", `/campaigns/${id}/actions`, { step: { do: "character.add", name: "Bo" } });
  expect(Object.keys(json("party", id).party)).toEqual(["Ada", "Bo"]);
});

describe("forecast", () => {
  const saveAgainst = (dc) =>
    scenario(`game: d20
party: [{ name: Ada, depravity: 41, depravityRow: 1 }]
steps: [{ do: taint.gain, track: depravity, amount: 1, dc: ${dc} }]
`);

  test("prints two versions as bars, and writes their chart", () => {
    const chart = join(tempFolder(), "risk.svg");
    const { stdout } = lychgateIn().lychgate(
      "forecast",
      saveAgainst(11),
      "--compare",
      saveAgainst(6),
      "--svg",
      chart,
    );
    expect(stdout).toMatch(/Anyone lost +█{12}·{12} +50% +█{6}·{18} +25%/);
    expect(readFileSync(chart, "utf8")).toContain("25% the other");
  });

  test("compares nothing for a field or a character that one side lacks", () => {
    const one = scenario("{ game: d20, party: [{ name: Ada }, { name: Bo }], ask: [status] }");
    const other = scenario("{ game: d20, party: [{ name: Ada }], ask: [level] }");
    const { stdout } = lychgateIn().lychgate("forecast", one, "--compare", other);
    expect(stdout).toMatch(
      /Active +█{24} +100% +not asked\n[\s\S]*Bo\n.*\n +Active +█{24} +100% +not in it\n/,
    );
  });

  test("solves for a number, from a stored campaign", () => {
    const { lychgate, json } = lychgateIn();
    lychgate("new", "Barrow", "--game", "d20");
    lychgate("do", "Barrow", "character.add", "name=Bo", "depravity=41", "depravityRow=1", "will=3");
    expect(
      json("forecast", saveAgainst(11), "--campaign", "Barrow", "--solve", "dc", "--under", "22").value,
    ).toBe(8);
  });
});
