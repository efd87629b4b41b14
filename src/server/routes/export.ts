import { Hono } from "hono";
import { campaignOf } from "../../games/index.js";
import { exported } from "../../store/exports.js";
import { cribView } from "../../views/crib.js";
import { playerView } from "../../views/player.js";
import { tablesView } from "../../views/tables.js";
import type { CampaignEnv } from "../context.js";

export const exportRoutes = new Hono<CampaignEnv>()
  .get("/export/:what", (c) => c.json(exported(c.var.room.session, c.req.param("what"), c.req.query())))
  .get("/tables", (c) => c.json(tablesView(campaignOf(c.var.room.session.world))))
  .get("/crib", (c) => c.json(cribView(campaignOf(c.var.room.session.world))))
  .get("/handouts", (c) => {
    const { session } = c.var.room;
    return c.json(campaignOf(session.world).characters.flatMap(({ id }) => playerView(session, id) ?? []));
  });
