import { Hono } from "hono";
import { flag, optional, text } from "../../engine/index.js";
import { GAMES } from "../../games/index.js";
import { backUp, listBackups, restoreBackup } from "../../store/backups.js";
import { Declined } from "../../store/errors.js";
import { sampleFor } from "../../store/samples.js";
import { campaignFromScript } from "../../store/scenarios.js";
import { gameOffer, type HomeView } from "../../views/home.js";
import { record, withBody } from "../body.js";
import type { Env } from "../context.js";

/** The shelf of campaigns. These work on a damaged campaign too, which is when backups are wanted. */
export const homeRoutes = new Hono<Env>()
  .get("/home", (c) => {
    const { shelf } = c.var;
    const games = GAMES.map((game) => gameOffer(game, sampleFor(game.id)));
    return c.json({ folder: shelf.folder, games, campaigns: shelf.list() } satisfies HomeView);
  })
  .post(
    "/campaigns",
    withBody({
      game: text({ label: "Game" }),
      name: text({ label: "Name", initial: "Untitled" }),
      options: optional(record("House rules")),
      sample: flag({ label: "Sample" }),
    }),
    (c) => {
      const { name, game, options, sample } = c.req.valid("json");
      const { shelf } = c.var;
      const id = sample
        ? campaignFromScript(shelf, sampleFor(game))
        : shelf.create(name, game, (session) => options && session.setUp({ ...options, do: "rules.set" }));
      return c.json({ id }, 201);
    },
  )
  .delete("/campaigns/:id", (c) => {
    const campaign = c.var.shelf.list().find(({ id }) => id === c.req.param("id"));
    if (!campaign?.deleted)
      throw new Declined("refused", "Only a campaign that is in the bin can be destroyed.");
    c.var.shelf.destroy(campaign.id);
    return c.json({});
  })
  .get("/campaigns/:id/backups", (c) => c.json(listBackups(c.var.shelf, c.req.param("id"))))
  .post("/campaigns/:id/backups", (c) => c.json({ path: backUp(c.var.shelf, c.req.param("id")) }, 201))
  .post("/campaigns/:id/backups/:file/restore", (c) =>
    c.json({ id: restoreBackup(c.var.shelf, c.req.param("id"), c.req.param("file")) }, 201),
  );
