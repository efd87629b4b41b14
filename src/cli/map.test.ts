import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { program } from "./program.js";

const folder = mkdtempSync(join(tmpdir(), "lychgate-map-"));
mkdirSync(join(folder, "maps.svg"));
afterAll(() => rmSync(folder, { recursive: true }));

async function map(...args) {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  try {
    await program().parseAsync(["map", ...args], { from: "user" });
    return log.mock.calls.join("\n");
  } finally {
    log.mockRestore();
  }
}

test("a PNG is exactly its squares times the pixels to a square", async () => {
  const file = join(folder, "caves.png");
  const printed = await map("natural", "--seed", "4", "--width", "21", "--pixels", "20", "-o", file);
  const png = readFileSync(file);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([21 * 20, 24 * 20]);
  expect(printed).toMatch(/\d\. Temple/);
});

test("the players' version comes with no key", async () => {
  const file = join(folder, "yard.svg");
  expect(await map("ancient", "--players", "--with", "plague-pit", "-o", file)).not.toMatch(/vault|pit/i);
  expect(readFileSync(file, "utf8")).toMatch(/^<svg .*width="2100"/);
});

test.each([
  [["ancent"], 'Did you mean "ancient"?'],
  [["new", "--width", "500"], "from 20 to 60"],
  [["dug", "--vaults"], "this is a catacomb"],
  [["new", "-o", join(folder, "map.gif")], ".png or .svg"],
  [["new", "-o", join(folder, "nowhere", "map.svg")], "no such folder"],
  [["new", "-o", join(folder, "maps.svg")], "this is a folder, not a file"],
])("%j is refused with its cause", async (args, cause) => {
  const file = join(folder, "refused.svg");
  await expect(map("-o", file, ...args)).rejects.toThrow(cause);
  expect(existsSync(file)).toBe(false);
});
