import { type Character, definePart, type Place, type StoredKind } from "../../../engine/index.js";
import { endsOf, pointAt } from "./map.js";
import type { Point } from "./point.js";
import { isHaunted, siteOf } from "./site.js";

/** The party's token. With no point, it is at the entrance. */
export const token = definePart<{ point: string | null; nextMoveHaunts: boolean }>({
  id: "site.token",
  initial: { point: null, nextMoveHaunts: false },
});

/** Where a character stands who is apart from the rest. */
export const stray = definePart<{ point: string | null }>({ id: "site.stray", initial: { point: null } });

export const explored = definePart<{ visited: readonly string[] }>({
  id: "site.explored",
  initial: { visited: [] },
});

export function partyPoint(site: Place): Point | undefined {
  return pointAt(site, site.get(token).point) ?? endsOf(site).entrance;
}

export function pointOf(character: Character): Point | undefined {
  const site = siteOf(character);
  return site && (pointAt(site, character.get(stray).point) ?? partyPoint(site));
}

export function markVisited(site: Place, point: Point): void {
  site.revise(explored, ({ visited }) => ({ visited: [...new Set([...visited, point.name])].sort() }));
}

/** A map that is drawn around a party shows the point at which it stands. */
export function markPartyPoint(site: Place): void {
  const point = site.present.length > 0 && partyPoint(site);
  if (point) markVisited(site, point);
}

/** Puts the token on a point, and everyone with it. */
export function gatherAt(site: Place, point: Point): void {
  site.set(token, { point: point.name });
  for (const character of site.present) character.set(stray, { point: null });
  markVisited(site, point);
}

/** Moves one character. The token follows only when nobody is left anywhere else. */
export function sendTo(character: Character, site: Place, point: Point): void {
  character.set(stray, { point: point === partyPoint(site) ? null : point.name });
  markVisited(site, point);
  if (site.present.every((each) => pointOf(each) === point)) gatherAt(site, point);
}

/** The first one in starts the count of moves afresh. A latecomer stands at the entrance until the party moves. */
export function arriveAt(character: Character, site: Place): void {
  if (!isHaunted(site) || !character.inParty) return;
  character.set(stray, { point: null });
  if (site.present.length === 1) site.set(token, token.initial);
  const { entrance } = endsOf(site);
  if (entrance) sendTo(character, site, entrance);
}

export const partyKinds: readonly StoredKind[] = [token, stray, explored];
