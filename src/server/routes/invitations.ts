import { Hono } from "hono";
import { choice, findNamed, flag, list, text } from "../../engine/index.js";
import { rulebookOf } from "../../games/index.js";
import type { Link } from "../../store/campaign-file.js";
import { Declined } from "../../store/errors.js";
import { newKey } from "../../store/keys.js";
import type { Session } from "../../store/session.js";
import type { Invitations } from "../../views/live.js";
import { visibilityOf } from "../../views/secrecy.js";
import { tokenFor } from "../access.js";
import { withBody } from "../body.js";
import { type CampaignEnv, show, showGm } from "../context.js";
import { guestView } from "../guest-view.js";
import type { Room } from "../room.js";
import { internal } from "./internal.js";

/** Only the first invitation makes links unasked. One that was revoked stays so. */
function hasLinked({ links, file }: Session): boolean {
  return links.length > 0 || file.read("revoked") === true;
}

function invitations({ room, doors }: CampaignEnv["Variables"]): Invitations {
  const { links, settings, world } = room.session;
  return {
    origins: doors.playerOrigins,
    invited: doors.isInvited,
    hasLinked: hasLinked(room.session),
    canShut: !doors.isHeldOpen,
    links: links.map((link) => ({ who: link.who, path: `/play#${tokenFor(room, link)}` })),
    tracks: rulebookOf(world).topics.map((track) => ({
      ...track,
      visibility: visibilityOf(settings, track),
    })),
  };
}

/** A character's id, or `screen`. */
function seatIn({ session }: Room, seat: string): Link["who"] {
  if (seat === "screen") return null;
  const character = session.world.characters[Number(seat)];
  if (!character) throw new Declined("missing", "There is no such character.");
  return character.id;
}

/** Who may come in, and what they may see. */
export const invitationRoutes = new Hono<CampaignEnv>()
  .get("/invitations", (c) => c.json(invitations(c.var)))
  .post("/invitations", withBody({ invited: flag({ label: "Invited", initial: true }) }), async (c) => {
    const { invited } = c.req.valid("json");
    await c.var.doors.invite(invited);
    const { session } = c.var.room;
    if (invited && !hasLinked(session)) {
      const players = session.campaign.characters.filter(
        ({ statusInForce }) => !statusInForce.apart && statusInForce.id !== "npc",
      );
      const seats = [...players.map(({ id }) => id), null];
      session.relink(() => seats.map((who) => ({ who, key: newKey() })));
    }
    return c.json(invitations(c.var));
  })
  .put("/links/:seat", (c) => {
    const who = seatIn(c.var.room, c.req.param("seat"));
    c.var.room.session.relink((links) => [
      ...links.filter((link) => link.who !== who),
      { who, key: newKey() },
    ]);
    return c.json(invitations(c.var));
  })
  .delete("/links/:seat", (c) => {
    const who = seatIn(c.var.room, c.req.param("seat"));
    c.var.room.session.file.write("revoked", true);
    c.var.room.session.relink((links) => links.filter((link) => link.who !== who));
    return c.json(invitations(c.var));
  })
  .get("/links/:seat/view", (c) => {
    const { room } = c.var;
    return show(c, guestView({ room, link: { key: "", who: seatIn(room, c.req.param("seat")) } }));
  })
  .put(
    "/visibility",
    withBody({
      track: text({ label: "Track" }),
      visibility: choice({ label: "Visibility", options: ["open", "felt", "hidden"] }),
    }),
    (c) => {
      const { session } = c.var.room;
      const body = c.req.valid("json");
      const tracks = rulebookOf(session.world).topics;
      const track = findNamed(tracks, body.track, "track", ({ id, label }) => [id, label]);
      session.configure({ visibility: { ...session.settings.visibility, [track.id]: body.visibility } });
      return c.json(invitations(c.var));
    },
  )
  .post(
    "/acknowledged",
    internal,
    withBody({ subjects: list({ label: "Subjects" }, text({ label: "Subject" })) }),
    (c) => {
      const [{ session }, { subjects }] = [c.var.room, c.req.valid("json")];
      const left = session.settings.unacknowledged?.filter((subject) => !subjects.includes(subject));
      session.configure({ unacknowledged: left?.length ? left : undefined });
      return showGm(c);
    },
  )
  .delete("/pause", (c) => {
    c.var.room.pause(false);
    return showGm(c);
  });
