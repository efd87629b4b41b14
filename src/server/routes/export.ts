import { Hono } from "hono";
import { saveToFile } from "../../store/copies.js";
import { exportedInTurns } from "../../store/exports.js";
import { cribView } from "../../views/crib.js";
import { playerView } from "../../views/player.js";
import { tablesView } from "../../views/tables.js";
import { withQuery } from "../body.js";
import { type CampaignEnv, show } from "../context.js";
import { internal } from "./internal.js";

export const exportRoutes = new Hono<CampaignEnv>()
  .get("/export/:what", withQuery("adventure", "table", "set", "page", "who", "note"), async (c) =>
    c.json(await exportedInTurns(c.var.room.session, c.req.param("what"), c.req.valid("query"))),
  )
  .post("/file", internal, (c) => {
    const bytes = saveToFile(c.var.room.session);
    c.var.room.changed();
    return c.body(bytes, 200, { "Content-Type": "application/vnd.sqlite3" });
  })
  .get("/tables", (c) => c.json(tablesView(c.var.room.session.campaign)))
  .get("/crib", (c) => c.json(cribView(c.var.room.session.campaign)))
  .get("/handouts", (c) => {
    const { session } = c.var.room;
    return show(
      c,
      session.campaign.characters.flatMap(({ id }) => playerView(session, id) ?? []),
    );
  });
