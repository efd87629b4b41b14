import { Hono } from "hono";
import { choice, flag, optional, text, unlessLeftOut } from "../../engine/index.js";
import { DICE_MODES } from "../../engine/journal.js";
import { rulebookOf } from "../../games/index.js";
import { aftermathOf } from "../../views/aftermath.js";
import { preview } from "../../views/preview.js";
import { referenceOf } from "../../views/reference.js";
import { position, record, step, withBody } from "../body.js";
import { type CampaignEnv, show, showGm } from "../context.js";
import { internal } from "./internal.js";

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
  .get("/reference", (c) => c.json(referenceOf(rulebookOf(c.var.room.session.world))));
