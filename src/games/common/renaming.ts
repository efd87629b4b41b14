import { type Campaign, Hook } from "../../engine/index.js";

/** What a field's options are, where the GM can rename them. */
export type Renamable = "character" | "place" | "table" | "ritual" | "entity";

/** For whatever the GM wrote a name into. */
export const renamed = new Hook<[campaign: Campaign, what: Renamable, from: string, to: string]>("renamed");
