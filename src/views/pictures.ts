import type { Mechanic } from "../engine/mechanic.js";

/** What each mechanic draws, by the mechanic's id. */
export type Pictures = Readonly<Record<string, unknown>>;

export function picturesOf(mechanics: readonly Mechanic[], draw: (mechanic: Mechanic) => unknown): Pictures {
  const drawn = mechanics.map((mechanic) => [mechanic.id, draw(mechanic)] as const);
  return Object.fromEntries(drawn.filter(([, picture]) => picture !== undefined));
}
