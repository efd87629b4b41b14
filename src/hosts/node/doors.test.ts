import { describe, expect, test } from "vitest";
import { served } from "../../testing/served.js";

const PARTY = [{ do: "character.add", name: "Ada" }];

describe("another site", () => {
  test.each([{ host: "elsewhere.test" }, { origin: "http://elsewhere.test" }, { origin: "null" }])(
    "is refused, secret or no: %j",
    async (headers) => {
      const client = await served();
      const { id } = await client.campaign("d20", PARTY);
      expect((await client.send("GET", "/api/home", { token: client.secret, headers })).status).toBe(403);
      await expect(client.listen({ token: client.secret, campaign: id }, { headers })).rejects.toThrow("403");
    },
  );

  test("is let in once it is the public address", async () => {
    const client = await served({ publicUrl: new URL("https://table.test") });
    const { tokens } = await client.campaign("d20", PARTY);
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
