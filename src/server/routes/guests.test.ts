import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { served } from "../../testing/served.js";

const PARTY = ["Ada", "Bo"].map((name) => ({ do: "character.add", name, con: 14 }));
const EXPOSURE = { do: "taint.gain", track: "corruption", amount: 1, dc: 15 };

async function table() {
  const client = await served();
  return { client, ...(await client.campaign("d20", PARTY)) };
}

describe("a player's link", () => {
  test("answers its own die and no other's, once", async () => {
    const { client, path, tokens } = await table();
    await client.gm("PATCH", path, { dice: "players" });
    await client.gm("POST", `${path}/actions`, { step: EXPOSURE });
    const [ada] = tokens;
    const { questions } = JSON.parse((await client.send("GET", "/player", { token: ada })).text);
    for (const answer of ["2", "20"]) {
      await client.send("POST", "/player/answers", {
        token: ada,
        body: { question: questions[0].id, answer },
      });
    }
    const { pending } = await client.gm("GET", path);
    expect(pending.questions.map(({ name }) => name)).toEqual(["Bo"]);
    expect(pending.lines[0].text).toMatch(/^Ada fails Fortitude/);
  });

  test("loses its socket when it is revoked", async () => {
    const { client, path, tokens } = await table();
    const { socket, pushes } = await client.listen({ token: tokens[0] });
    await Promise.all([once(socket, "close"), client.gm("DELETE", `${path}/links/1`)]);
    expect(pushes.at(-1)).toContain("no longer works");
  });

  test("does not open the GM's socket", async () => {
    const { client, id, tokens } = await table();
    const { pushes } = await client.listen({ token: tokens[0], campaign: id });
    expect(JSON.parse(pushes[0])).toEqual({ error: expect.stringContaining("the GM's link") });
  });

  test("survives a restart", async () => {
    const { client, tokens } = await table();
    client.server.close();
    const again = await served({ folder: client.server.shelf.folder });
    expect((await again.send("GET", "/player", { token: tokens[0] })).text).toContain('"name":"Ada"');
  });

  test("raises the pause card, and leaves no trace in the campaign", async () => {
    const { client, path, tokens } = await table();
    const before = await client.gm("GET", `${path}/export/campaign`);
    await client.send("POST", "/player/pause", { token: tokens[1] });
    expect((await client.gm("GET", path)).paused).toBe(true);
    expect(await client.gm("GET", `${path}/export/campaign`)).toEqual(before);
  });

  test("draws a line that names nobody, and that neither a veil nor undo lifts", async () => {
    const { client, path, tokens } = await table();
    for (const [token, kind] of [
      [tokens[0], "line"],
      [tokens[1], "veil"],
    ]) {
      await client.send("POST", "/player/boundaries", { token, body: { subject: "eyes", kind } });
    }
    const { pictures, journal } = await client.gm("POST", `${path}/actions`, { step: { do: "undo" } });
    expect(pictures.players).toMatchObject({ lines: ["eyes"], veils: [] });
    expect(journal.entries[0].lines).toMatchObject([{ text: "Eyes is now a line." }]);
  });

  test("is limited in size and in rate", async () => {
    const { client, tokens } = await table();
    const [token] = tokens;
    expect((await client.send("POST", "/player/answers", { token, body: "x".repeat(3000) })).status).toBe(
      413,
    );
    const burst = await Promise.all(
      Array.from({ length: 130 }, () => client.send("GET", "/player", { token })),
    );
    expect(burst.map(({ status }) => status)).toContain(429);
    expect((await client.send("GET", "/player", { token: tokens[1] })).status).toBe(200);
  });
});
