import { type Context, Hono, type TypedResponse } from "hono";
import { stream } from "hono/streaming";
import type { ExportedFile } from "../../formats/exported-file.js";
import { saveToFile } from "../../store/copies.js";
import { exporting } from "../../store/exports.js";
import { inTurns } from "../../store/turns.js";
import { cribView } from "../../views/crib.js";
import { playerView } from "../../views/player.js";
import { tablesView } from "../../views/tables.js";
import { withQuery } from "../body.js";
import { type CampaignEnv, show } from "../context.js";
import { internal } from "./internal.js";

const CHARACTERS_A_TURN = 2 ** 20;

type FileReply = Response & TypedResponse<ExportedFile, 200, "json">;

/** As `c.json`. Quoting and encoding a long text takes longer than making it, so play goes on between slices. */
function inSlices(c: Context, { name, text }: ExportedFile): FileReply {
  c.header("Content-Type", "application/json");
  return stream(c, async (reply) => {
    await reply.write(`{"name":${JSON.stringify(name)},"text":"`);
    for (let at = 0; at < text.length && !reply.aborted; at += CHARACTERS_A_TURN) {
      await reply.sleep(0);
      await reply.write(JSON.stringify(text.slice(at, at + CHARACTERS_A_TURN)).slice(1, -1));
    }
    await reply.write('"}');
  }) as FileReply;
}

export const exportRoutes = new Hono<CampaignEnv>()
  .get("/export/:what", withQuery("adventure", "table", "set", "page", "who", "note"), async (c) =>
    inSlices(c, await inTurns(exporting(c.var.room.session, c.req.param("what"), c.req.valid("query")))),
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
