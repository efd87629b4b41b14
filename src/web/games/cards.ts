import type { ByMechanic, CardProps, ExploredProps } from "./screens.js";

// These two lists are in the phones' bundle. Import each component from its own file, not from a game's index.

export const CARDS: ByMechanic<CardProps<never>> = {};

export const EXPLORED: ByMechanic<ExploredProps<never>> = {};
