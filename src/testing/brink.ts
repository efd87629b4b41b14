import { expect } from "vitest";

/** At Wisdom 10, 42 depravity is the end. A Will of +0 fails DC 11 half the time. */
export const brink = (name, more = {}) => ({ name, depravity: 41, depravityRow: 1, ...more });
export const push = { do: "taint.gain", track: "depravity", amount: 1, dc: 11 };
export const onTheBrink = (steps, party = [brink("Ada")]) => ({ game: "d20", party, steps, ask: ["status"] });
export const near = (chance) => expect.closeTo(chance, 12);
