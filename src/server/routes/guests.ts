import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { HTTPException } from "hono/http-exception";
import { choice, optional, text } from "../../engine/index.js";
import { boundaries, CONTENT_TAGS } from "../../games/common/boundaries.js";
import { handoutsOf } from "../../games/common/pages/handouts.js";
import { campaignOf } from "../../games/index.js";
import { imageIn } from "../../store/pages.js";
import { playerJournal, questionsFor } from "../../views/player.js";
import type { Guest } from "../access.js";
import { withBody, withQuery } from "../body.js";
import { type Env, show } from "../context.js";
import { guestView } from "../guest-view.js";
import { internal } from "./internal.js";

const MOST_LINES = 3000;

export interface GuestEnv extends Env {
  Variables: Env["Variables"] & { guest: Guest };
}

/** Sets `who` to their character's id. */
const playersOnly = createMiddleware<{ Variables: { guest: Guest; who: number } }>(async (c, next) => {
  const { who } = c.var.guest.link;
  if (who === null) throw new HTTPException(403, { message: "The shared screen can only watch." });
  c.set("who", who);
  await next();
});

/** All that a player's link can do. Each answers with their view, and nothing more. */
export const guestRoutes = new Hono<GuestEnv>()
  .get("/", (c) => show(c, guestView(c.var.guest)))
  .post(
    "/answers",
    playersOnly,
    withBody({
      question: text({ label: "Question" }),
      answer: optional(text({ label: "Answer" })),
    }),
    (c) => {
      const { who } = c.var;
      const body = c.req.valid("json");
      const { session } = c.var.guest.room;
      const [, question] = questionsFor(session.pending, who).find(([id]) => id === body.question) ?? [];
      // Otherwise it was sent twice, or the GM got there first.
      if (question && session.pending)
        session.answer(session.pending.id, { [question.key]: body.answer ?? null });
      return show(c, guestView(c.var.guest));
    },
  )
  .get("/journal", internal, playersOnly, withQuery("lines"), (c) => {
    const lines = Math.min(MOST_LINES, Math.max(1, Math.round(Number(c.req.valid("query").lines)) || 1));
    return c.json(playerJournal(c.var.guest.room.session, c.var.who, lines));
  })
  .get("/images/:image", internal, (c) => {
    const { room, link } = c.var.guest;
    const held = handoutsOf(campaignOf(room.session.openWorld()), link.who);
    const id = held.find(({ picture }) => picture === c.req.param("image"))?.picture;
    // One that they were not shown answers as one that does not exist.
    const { bytes, type } = imageIn(room.session, id ?? "");
    return c.body(bytes, 200, { "Content-Type": type });
  })
  .post("/pause", playersOnly, (c) => {
    c.var.guest.room.pause(true);
    return show(c, guestView(c.var.guest));
  })
  .post(
    "/boundaries",
    playersOnly,
    withBody({
      subject: choice({ label: "Subject", options: CONTENT_TAGS }),
      kind: choice({ label: "Kind", options: ["line", "veil"] }),
    }),
    (c) => {
      const { subject, kind } = c.req.valid("json");
      const { session } = c.var.guest.room;
      const { lines, veils } = session.campaign.get(boundaries);
      // One player cannot soften another's line, and the GM's undo cannot take one back.
      const isNew = !lines.includes(subject) && (kind === "line" || !veils.includes(subject));
      if (isNew) {
        session.configure({
          unacknowledged: [...new Set([...(session.settings.unacknowledged ?? []), subject])],
        });
        session.act({ step: { do: "boundary.set", subject, kind } });
      }
      return show(c, guestView(c.var.guest));
    },
  );
