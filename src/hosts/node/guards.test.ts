import { describe, expect, test } from "vitest";
import { served } from "../../testing/served.js";
import { createApp } from "./app.js";

const PARTY = ["Ada", "Bo"].map((name) => ({ do: "character.add", name, con: 14 }));

async function table() {
  const client = await served();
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
