import { Hono } from "hono";
import type { JournalEntry } from "../../engine/journal.js";
import { toThePlayers } from "../../formats/chronicle.js";
import { Declined } from "../../store/errors.js";
import type { Session } from "../../store/session.js";
import { entryView, journalPage } from "../../views/journal.js";
import { recap } from "../../views/recap.js";
import { withQuery } from "../body.js";
import { type CampaignEnv, showGm } from "../context.js";
import { internal } from "./internal.js";

/** Play waits while the journal is searched, so a long search takes several requests. */
const SEARCHED_AT_ONCE = 1000;

function entryAt({ file }: Session, position: string): JournalEntry {
  const entry = file.journal.at(Number(position) || 0);
  if (!entry) throw new Declined("missing", "The journal has no such entry.");
  return entry;
}

export const journalRoutes = new Hono<CampaignEnv>()
  .get("/journal", withQuery("before", "search"), (c) => {
    const { session } = c.var.room;
    const { before, search } = c.req.valid("query");
    const entries = session.journal(Number(before) || undefined);
    return c.json(journalPage(session.campaign, entries, { search, reach: SEARCHED_AT_ONCE }));
  })
  .get("/journal/:position", (c) => {
    const { session } = c.var.room;
    const entry = entryAt(session, c.req.param("position"));
    return c.json(entryView(session.campaign, entry, entry.events.length));
  })
  .get("/journal/:position/told", internal, (c) => {
    const { session } = c.var.room;
    const told = toThePlayers(session)(entryAt(session, c.req.param("position")), session.campaign.rulebook);
    return c.json({ lines: told.flatMap(([, line]) => line ?? []) });
  })
  .post("/journal/:position/reveal", (c) => {
    c.var.room.session.reveal(Number(c.req.param("position")) || 0);
    return showGm(c);
  })
  .get("/recap", withQuery("night"), (c) => {
    const { session } = c.var.room;
    return c.json(
      recap(session.campaign, session.journal(), Number(c.req.valid("query").night) || undefined),
    );
  });
