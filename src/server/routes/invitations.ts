import { Hono } from "hono";
import { choice, findNamed, flag, text } from "../../engine/index.js";
import { rulebookOf } from "../../games/index.js";
import type { Link } from "../../store/campaign-file.js";
import { Declined } from "../../store/errors.js";
import { newKey } from "../../store/keys.js";
import type { Invitations } from "../../views/live.js";
import { topicsIn, visibilityOf } from "../../views/secrecy.js";
import { tokenFor } from "../access.js";
import { withBody } from "../body.js";
import { type CampaignEnv, show, showGm } from "../context.js";
import { guestView } from "../guest-view.js";
import type { Room } from "../room.js";

function invitations({ room, doors }: CampaignEnv["Variables"]): Invitations {
  const { links, settings, world } = room.session;
  return {
    origins: doors.playerOrigins,
    invited: doors.isInvited,
    canShut: !doors.isHeldOpen,
    links: links.map((link) => ({ who: link.who, path: `/play#${tokenFor(room, link)}` })),
    tracks: topicsIn(rulebookOf(world)).map((track) => ({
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
    if (invited && !session.links.length) {
      const seats = [...Object.values(session.world.characters).map(({ id }) => id), null];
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
      const tracks = topicsIn(rulebookOf(session.world));
      const track = findNamed(tracks, body.track, "track", ({ id, label }) => [id, label]);
      session.configure({ visibility: { ...session.settings.visibility, [track.id]: body.visibility } });
      return c.json(invitations(c.var));
    },
  )
  .delete("/pause", (c) => {
    c.var.room.pause(false);
    return showGm(c);
  });
