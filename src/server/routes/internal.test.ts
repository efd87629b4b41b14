import { Hono } from "hono";
import { expect, test } from "vitest";
import { withQuery } from "../body.js";
import { internal, promisedRoutes } from "./internal.js";

test("an internal route answers like any other, and is not promised", async () => {
  const inner = new Hono()
    .get("/notes", withQuery("search"), (c) => c.text("promised"))
    .post("/notes", internal, withQuery("search"), (c) => c.text("ours"));
  const app = new Hono().use((_, next) => next()).route("/api", inner);
  expect(promisedRoutes(app)).toEqual(["GET /api/notes"]);
  expect(await (await app.request("/api/notes", { method: "POST" })).text()).toBe("ours");
});
