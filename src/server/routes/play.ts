import { Hono } from "hono";
import { choice, flag, optional, text, unlessLeftOut } from "../../engine/index.js";
import { DICE_MODES } from "../../engine/journal.js";
import { rulebookOf } from "../../games/index.js";
import { Declined } from "../../store/errors.js";
import { aftermathOf } from "../../views/aftermath.js";
import { entryView, journalPage } from "../../views/journal.js";
import { preview } from "../../views/preview.js";
import { recap } from "../../views/recap.js";
import { referenceOf } from "../../views/reference.js";
import { position, record, step, withBody, withQuery } from "../body.js";
import { type CampaignEnv, show, showGm } from "../context.js";
import { internal } from "./internal.js";

/** Play waits while the journal is searched, so a long search takes several requests. */
const SEARCHED_AT_ONCE = 1000;

/** The GM at the table. Whatever changes the campaign answers with the new view. */
export const playRoutes = new Hono<CampaignEnv>()
  .get("/", showGm)
  .patch(
    "/",
    withBody({
      name: optional(text({ label: "Name" })),
      dice: optional(choice({ label: "Dice", options: DICE_MODES })),
      secret: unlessLeftOut(flag({ label: "Secret" })),
      deleted: unlessLeftOut(flag({ label: "Deleted" })),
    }),
    (c) => {
      const changes = c.req.valid("json");
      c.var.room.session.configure(changes);
      return showGm(c);
    },
  )
  .post(
    "/actions",
    withBody({
      step,
      position,
      requestId: optional(text({ label: "Request id" })),
      secret: unlessLeftOut(flag({ label: "Secret" })),
    }),
    (c) => {
      const request = c.req.valid("json");
      c.var.room.session.act(request);
      return showGm(c);
    },
  )
  .post("/preview", withBody({ step }), (c) => {
    const body = c.req.valid("json");
    return c.json(preview(c.var.room.session.world, body.step));
  })
  .post("/aftermath", internal, withBody({ step }), (c) =>
    show(c, aftermathOf(c.var.room.session.world, c.req.valid("json").step)),
  )
  .post(
    "/answers",
    withBody({
      pending: text({ label: "Pending" }),
      answers: optional(record("Answers")),
      rest: optional(choice({ label: "Rest", options: ["app", "defaults"] })),
    }),
    (c) => {
      const { pending, answers, rest } = c.req.valid("json");
      c.var.room.session.answer(pending, answers ?? {}, rest);
      return showGm(c);
    },
  )
  .get("/dice", internal, (c) => {
    const { of, rolled } = c.var.room.session.lastRolled();
    return c.json({ of, dice: rolled.dice });
  })
  .post("/dice", internal, withBody({ of: text({ label: "Action" }), faces: record("Faces") }), (c) => {
    const { of, faces } = c.req.valid("json");
    c.var.room.session.changeDice(of, faces);
    return showGm(c);
  })
  .delete("/pending", (c) => {
    c.var.room.session.cancel();
    return showGm(c);
  })
  .get("/journal", withQuery("before", "search"), (c) => {
    const { session } = c.var.room;
    const { before, search } = c.req.valid("query");
    const entries = session.journal(Number(before) || undefined);
    return c.json(journalPage(session.campaign, entries, { search, reach: SEARCHED_AT_ONCE }));
  })
  .get("/journal/:position", (c) => {
    const { session } = c.var.room;
    const entry = session.file.journal.at(Number(c.req.param("position")) || 0);
    if (!entry) throw new Declined("missing", "The journal has no such entry.");
    return c.json(entryView(session.campaign, entry, entry.events.length));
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
  })
  .get("/reference", (c) => c.json(referenceOf(rulebookOf(c.var.room.session.world))));
