import { type Campaign, Hook } from "../../engine/index.js";

/** What a field's options are, where the GM can rename them. */
export type Renamable = "character" | "place" | "table" | "ritual" | "entity" | "page" | "scene";

/** For whatever the GM wrote a name into. */
export const renamed = new Hook<[campaign: Campaign, what: Renamable, from: string, to: string]>("renamed");

/** A link's target has a new name. Whoever keeps the GM's Markdown passes it through `change`. */
export const relink = new Hook<[campaign: Campaign, change: (words: string) => string]>("relink");
