import { expect, test } from "vitest";
import { exported } from "../../store/exports.js";
import { served } from "../../testing/served.js";

// One of the two has a slice end in the middle of an emoji.
test.each(["Barrow", "Barrows"])("a long export of “%s” arrives as it was written", async (name) => {
  const client = await served();
  const pages = Array.from({ length: 12 }, (_, at) => ({
    do: "page.save",
    title: `Page ${at}`,
    text: "👻".repeat(24_000),
  }));
  const { id, path } = await client.campaign("d20", pages, name);
  const written = exported(client.server.shelf.open(id), "campaign", {});
  expect(written.text.length).toBeGreaterThan(2 ** 20);
  const arrived = await client.gm("GET", `${path}/export/campaign`);
  expect([arrived.name, arrived.text === written.text]).toEqual([written.name, true]);
});
