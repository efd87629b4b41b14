import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { served } from "../../testing/served.js";
import { createApp } from "./app.js";

const PARTY = ["Ada", "Bo"].map((name) => ({ do: "character.add", name, con: 14 }));
const EXPOSURE = { do: "taint.gain", track: "corruption", amount: 1, dc: 15 };

async function table(options) {
  const client = await served(options);
  return { client, ...(await client.campaign("d20", PARTY)) };
}

function routesUnder(prefix, { server }, id) {
  const routes = createApp(server).routes.filter(
    ({ method, path }) => method !== "ALL" && path.startsWith(prefix),
  );
  // A route is listed once for each of its handlers.
  const named = new Set(routes.map(({ method, path }) => `${method} ${path}`));
  return [...named].map((route) => route.replace(":id", id).replace(/:\w+/g, "1").split(" "));
}

describe("every route", () => {
  async function walk(client, routes, tokens) {
    for (const [method, path] of routes) {
      for (const token of tokens) {
        const { status, text } = await client.send(method, path, { token });
        expect([method, path, status, text.includes("Ada")]).toEqual([method, path, 401, false]);
      }
    }
  }

  test("of the GM's is shut to no secret, a player's link, the screen's link and a revoked link", async () => {
    const { client, id, path, tokens } = await table();
    const { position } = await client.gm("GET", path);
    await client.gm("DELETE", `${path}/links/2`);
    const routes = routesUnder("/api", client, id);
    expect(routes.length).toBeGreaterThan(25);
    await walk(client, routes, [undefined, "a-guess", ...tokens]);
    expect((await client.gm("GET", path)).position).toBe(position);
  });

  test("of a player's is shut to no link, a revoked link, and a key from another campaign", async () => {
    const { client, id, path, tokens } = await table();
    const other = await client.campaign("d20", PARTY, "Another");
    await client.gm("DELETE", `${path}/links/2`);
    const crossed = `${tokens[0].split(".")[0]}.${other.tokens[0].split(".")[1]}`;
    const routes = routesUnder("/player", client, id);
    expect(routes).toHaveLength(6);
    await walk(client, routes, [undefined, tokens[1], crossed, client.secret]);
  });

  test("that needs no secret is a page or its assets", async () => {
    const { client, id } = await table();
    const open = routesUnder("/", client, id).filter(([, path]) => !/^\/(api|player)\b/.test(path));
    expect([...new Set(open.map((route) => route.join(" ")))]).toEqual([
      "GET /",
      "GET /play",
      "GET /assets/*",
    ]);
  });
});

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

describe("another site", () => {
  test.each([{ host: "elsewhere.test" }, { origin: "http://elsewhere.test" }, { origin: "null" }])(
    "is refused, secret or no: %j",
    async (headers) => {
      const { client, id } = await table();
      expect((await client.send("GET", "/api/home", { token: client.secret, headers })).status).toBe(403);
      await expect(client.listen({ token: client.secret, campaign: id }, { headers })).rejects.toThrow("403");
    },
  );

  test("is let in once it is the public address", async () => {
    const { client, tokens } = await table({ publicUrl: new URL("https://table.test") });
    const headers = { host: "table.test", origin: "https://table.test" };
    expect((await client.send("GET", "/player", { token: tokens[0], headers })).status).toBe(200);
  });
});

test("the network is shut until players are invited, and can be shut again", async () => {
  const client = await served({ network: () => ["127.0.0.2"] });
  const address = client.origin.replace("127.0.0.1", "127.0.0.2");
  const isOpen = () =>
    fetch(`${address}/player`).then(
      ({ status }) => status === 401,
      () => false,
    );
  expect(await isOpen()).toBe(false);
  const { path } = await client.campaign("d20", PARTY);
  expect(await isOpen()).toBe(true);
  await client.gm("POST", `${path}/invitations`, { invited: false });
  expect(await isOpen()).toBe(false);
});

test("a busy port is named, with one to try", async () => {
  const { port } = (await served()).server.doors;
  await expect(served({ port })).rejects.toThrow(`Port ${port} is in use, perhaps by another Lychgate.`);
});

test.each([
  ["{", 400, "not JSON"],
  [{ step: { do: "wait" } }, 400, "How long is missing"],
  [{ step: { do: "leave" } }, 422, "Ada is not in any place"],
  [{ step: { do: "wait", for: "1h" }, position: 0 }, 409, "another window"],
])("the action %j is answered %i, with its cause", async (body, status, cause) => {
  const { client, path } = await table();
  const answer = await client.send("POST", `/api${path}/actions`, { token: client.secret, body });
  expect(answer).toMatchObject({ status, text: expect.stringContaining(cause) });
});
