import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { choice, optional, text } from "../../engine/index.js";
import { boundaries, CONTENT_TAGS } from "../../games/common/boundaries.js";
import { questionsFor } from "../../views/player.js";
import type { Guest } from "../access.js";
import { bodyOf } from "../body.js";
import type { Env } from "../context.js";
import { guestView } from "../guest-view.js";

export interface GuestEnv extends Env {
  Variables: Env["Variables"] & { guest: Guest };
}

/** Returns their character's id. */
function assertPlayer({ link }: Guest): number {
  if (link.who === null) throw new HTTPException(403, { message: "The shared screen can only watch." });
  return link.who;
}

/** All that a player's link can do. Each answers with their view, and nothing more. */
export const guestRoutes = new Hono<GuestEnv>()
  .get("/", (c) => c.json(guestView(c.var.guest)))
  .post("/answers", async (c) => {
    const who = assertPlayer(c.var.guest);
    const body = await bodyOf(c, {
      question: text({ label: "Question" }),
      answer: optional(text({ label: "Answer" })),
    });
    const { session } = c.var.guest.room;
    const [, question] = questionsFor(session.pending, who).find(([id]) => id === body.question) ?? [];
    // Otherwise it was sent twice, or the GM got there first.
    if (question && session.pending)
      session.answer(session.pending.id, { [question.key]: body.answer ?? null });
    return c.json(guestView(c.var.guest));
  })
  .post("/pause", (c) => {
    assertPlayer(c.var.guest);
    c.var.guest.room.pause(true);
    return c.json(guestView(c.var.guest));
  })
  .post("/boundaries", async (c) => {
    assertPlayer(c.var.guest);
    const { subject, kind } = await bodyOf(c, {
      subject: choice({ label: "Subject", options: CONTENT_TAGS }),
      kind: choice({ label: "Kind", options: ["line", "veil"] }),
    });
    const { session } = c.var.guest.room;
    const { lines, veils } = session.campaign.get(boundaries);
    // One player cannot soften another's line, and the GM's undo cannot take one back.
    const isNew = !lines.includes(subject) && (kind === "line" || !veils.includes(subject));
    if (isNew) session.act({ step: { do: "boundary.set", subject, kind } });
    return c.json(guestView(c.var.guest));
  });
