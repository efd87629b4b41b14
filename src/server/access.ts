import { HTTPException } from "hono/http-exception";
import { decodeBase64Url } from "hono/utils/encode";
import type { Link } from "../store/campaign-file.js";
import { Declined } from "../store/errors.js";
import { base64Url } from "../store/keys.js";
import type { Services } from "./context.js";
import type { Room } from "./room.js";

/** Takes the same time however much of `given` is right. */
function matches(given: string, secret: string): boolean {
  let difference = given.length ^ secret.length;
  for (let at = 0; at < secret.length; at++) difference |= given.charCodeAt(at) ^ secret.charCodeAt(at);
  return difference === 0;
}

export function bearerOf(authorization: string | undefined): string {
  return /^Bearer (.+)$/.exec(authorization ?? "")?.[1] ?? "";
}

export function assertGm({ gmSecret }: Services, token: string): void {
  if (gmSecret === null || matches(token, gmSecret)) return;
  throw new HTTPException(401, { message: "This needs the GM's link. Lychgate prints it when it starts." });
}

export interface Guest {
  readonly room: Room;
  readonly link: Link;
}

export function tokenFor(room: Room, link: Link): string {
  return `${link.key}.${base64Url(new TextEncoder().encode(room.id))}`;
}

/** Every failure reads the same, so that none tells which campaigns exist. */
export const NO_LONGER = "This link no longer works. Ask your GM for a new one.";

/** Who a player's token lets in. */
export function guestOf(services: Services, token: string): Guest {
  const guest = holderOf(services, token);
  if (guest.link.who === null || guest.room.session.world.characters[guest.link.who]) return guest;
  throw new HTTPException(401, { message: NO_LONGER });
}

/** Whose a token is, even while their character is out of the campaign, which an undo may mend. */
export function holderOf({ rooms }: Services, token: string): Guest {
  const [key = "", id = ""] = token.split(".");
  try {
    const room = rooms.open(new TextDecoder().decode(decodeBase64Url(id)));
    const { links, settings } = room.session;
    const link = links.find((each) => matches(key, each.key));
    if (link && !settings.deleted) return { room, link };
  } catch (error) {
    // The second is for a token that is not base 64.
    if (!(error instanceof Declined || error instanceof DOMException)) throw error;
  }
  throw new HTTPException(401, { message: NO_LONGER });
}
