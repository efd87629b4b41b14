import { Hono } from "hono";
import { asPrepared } from "../../games/common/adventures/picture.js";
import { adventureWithId } from "../../games/common/adventures/shelf.js";
import { pagesOf } from "../../games/common/pages/shelf.js";
import { Declined } from "../../store/errors.js";
import { adoptPage, imageIn, keepImage, pagesZip } from "../../store/pages.js";
import { adoptScenario } from "../../store/scenarios.js";
import { pageIndex, pageView } from "../../views/pages.js";
import { previously } from "../../views/previously.js";
import { search } from "../../views/search.js";
import { fileIn, withFile, withQuery } from "../body.js";
import { type CampaignEnv, show } from "../context.js";
import { internal } from "./internal.js";

function missing(what: string): never {
  throw new Declined("missing", `There is no such ${what}.`);
}

/** What the GM has written. It is too long to go with every view, so a screen fetches what it shows. */
export const storyRoutes = new Hono<CampaignEnv>()
  .post("/adventures", withFile, async (c) => {
    const { name, bytes } = await fileIn(c);
    return c.json({ name: adoptScenario(c.var.room.session, name, bytes) }, 201);
  })
  .get("/adventures/:adventure", internal, (c) => {
    const { campaign } = c.var.room.session;
    return show(
      c,
      asPrepared(campaign, adventureWithId(campaign, c.req.param("adventure")) ?? missing("adventure")),
    );
  })
  .get("/pages", internal, (c) => show(c, pageIndex(c.var.room.session.campaign)))
  .post("/pages", internal, withFile, async (c) => {
    const { name, bytes } = await fileIn(c);
    return c.json({ title: adoptPage(c.var.room.session, name, bytes) }, 201);
  })
  .get("/pages/:page", internal, (c) => {
    const { campaign } = c.var.room.session;
    const page = pagesOf(campaign).find(({ id }) => id === c.req.param("page"));
    return show(c, pageView(campaign, page ?? missing("page")));
  })
  .get("/pages-zipped", internal, (c) =>
    c.body(pagesZip(c.var.room.session), 200, { "Content-Type": "application/zip" }),
  )
  .post("/images", internal, withFile, async (c) => {
    const { name, bytes } = await fileIn(c);
    return c.json({ id: keepImage(c.var.room.session, name, bytes) }, 201);
  })
  .get("/images/:image", internal, (c) => {
    const { bytes, type } = imageIn(c.var.room.session, c.req.param("image"));
    return c.body(bytes, 200, { "Content-Type": type });
  })
  .get("/search", internal, withQuery("for"), (c) =>
    show(c, search(c.var.room.session, c.req.valid("query").for ?? "")),
  )
  .get("/previously", internal, (c) => show(c, previously(c.var.room.session)));
