import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { HTTPException } from "hono/http-exception";
import type { Link } from "../store/campaign-file.js";
import { Declined, explainingStorage } from "../store/errors.js";
import type { Services } from "./context.js";
import type { Room } from "./room.js";

export function newKey(): string {
  return randomBytes(16).toString("base64url");
}

/** Kept beside the campaigns, so that the GM's open tabs outlive a restart. */
export function gmSecretIn(folder: string): string {
  const path = join(folder, "gm-secret");
  return explainingStorage(folder, () => {
    const kept = existsSync(path) ? readFileSync(path, "utf8").trim() : "";
    if (kept) return kept;
    const secret = newKey();
    writeFileSync(path, secret, { mode: 0o600 });
    return secret;
  });
}

function matches(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

export function bearerOf(authorization: string | undefined): string {
  return /^Bearer (.+)$/.exec(authorization ?? "")?.[1] ?? "";
}

export function assertGm({ gmSecret }: Services, token: string): void {
  if (matches(token, gmSecret)) return;
  throw new HTTPException(401, { message: "This needs the GM's link. Lychgate prints it when it starts." });
}

export interface Guest {
  readonly room: Room;
  readonly link: Link;
}

export function tokenFor(room: Room, link: Link): string {
  return `${link.key}.${Buffer.from(room.id).toString("base64url")}`;
}

/** Who a player's token lets in. Every failure reads the same, so that none tells which campaigns exist. */
export function guestOf({ rooms }: Services, token: string): Guest {
  const [key = "", id = ""] = token.split(".");
  try {
    const room = rooms.open(Buffer.from(id, "base64url").toString());
    const { links, settings, world } = room.session;
    const link = links.find((each) => matches(key, each.key));
    if (link && !settings.deleted && (link.who === null || world.characters[link.who])) return { room, link };
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
  }
  throw new HTTPException(401, { message: "This link no longer works. Ask your GM for a new one." });
}
