import { Hono } from "hono";
import { custom, flag, list, optional, text } from "../../engine/index.js";
import { ruleSetFrom } from "../../games/own/shelf.js";
import { goneCampaigns, restoreBackup } from "../../store/copies.js";
import { campaignFromScript } from "../../store/scenarios.js";
import { gameOffers, type HomeView } from "../../views/home.js";
import { record, withBody } from "../body.js";
import type { Env } from "../context.js";
import { internal } from "./internal.js";

/** The shelf of campaigns. These work on a damaged campaign too, which is when backups are wanted. */
export const homeRoutes = new Hono<Env>()
  .get("/home", (c) => {
    const { shelf, sampleFor } = c.var;
    const campaigns = shelf.list();
    const games = gameOffers(sampleFor);
    return c.json({
      folder: shelf.folder,
      games,
      campaigns,
      gone: goneCampaigns(shelf, campaigns),
    } satisfies HomeView);
  })
  .get("/paused", internal, (c) => {
    const playable = c.var.shelf.list().filter(({ deleted, problem }) => !deleted && !problem);
    return c.json(
      playable.filter(({ id }) => c.var.rooms.open(id).isPaused).map(({ id, name }) => ({ id, name })),
    );
  })
  .post(
    "/campaigns",
    withBody({
      game: text({ label: "Game" }),
      name: text({ label: "Name", initial: "Untitled" }),
      options: optional(record("House rules")),
      rules: list({ label: "Rule sets" }, custom({ label: "Rule set" }, ruleSetFrom)),
      sample: flag({ label: "Sample" }),
    }),
    (c) => {
      const { name, game, options, rules, sample } = c.req.valid("json");
      const { shelf, sampleFor } = c.var;
      const id = sample
        ? campaignFromScript(shelf, sampleFor(game))
        : shelf.create(name, game, (session) => {
            if (options) session.setUp({ ...options, do: "rules.set" });
            for (const set of rules) session.setUp({ do: "ruleset.save", set });
          });
      return c.json({ id }, 201);
    },
  )
  .put("/campaigns/:id/binned", internal, withBody({ binned: flag({ label: "Binned" }) }), async (c) => {
    await c.var.shelf.setBinned(c.req.param("id"), c.req.valid("json").binned);
    return c.json({});
  })
  .delete("/campaigns/:id", async (c) => {
    await c.var.shelf.destroy(c.req.param("id"));
    return c.json({});
  })
  .get("/campaigns/:id/backups", (c) => c.json(c.var.shelf.backups.of(c.req.param("id"))))
  .post("/campaigns/:id/backups", (c) => c.json({ path: c.var.shelf.backUp(c.req.param("id")) }, 201))
  .delete("/campaigns/:id/backups", internal, async (c) => {
    await c.var.shelf.backups.dropAll(c.req.param("id"));
    return c.json({});
  })
  .post("/campaigns/:id/backups/:file/restore", (c) =>
    c.json({ id: restoreBackup(c.var.shelf, c.req.param("id"), c.req.param("file")) }, 201),
  );
