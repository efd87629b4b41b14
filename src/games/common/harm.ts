import { type Character, Hook, type Status } from "../../engine/index.js";

/** A character has been hurt in body, however their game counts it. */
export const injured = new Hook<[character: Character]>("injured");

/** A rule laid over the base game deals this much damage. A game that counts hit points takes them off. */
export const damageDealt = new Hook<[character: Character, points: number]>("damageDealt");

export const DEAD: Status = { id: "dead", inPlay: false };
