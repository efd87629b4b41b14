import {
  type Character,
  choice,
  definePart,
  flag,
  group,
  number,
  optional,
  type StoredKind,
  shorthand,
  text,
} from "../../../engine/index.js";
import { POWERS } from "./descent.js";
import { ROADS, type Road } from "./roads.js";

/** What redemption needs to know about one failed check. */
export interface Sin {
  readonly chance: number;
  readonly unholy: boolean;
  readonly act?: string;
  readonly deity?: string;
  readonly road?: Road;
}

/** Stands for a failure from before the campaign, until the GM says what it was. */
export const UNTOLD_SIN: Sin = { chance: 5, unholy: false };

/** One for each failed check, oldest first. */
export const sinned = definePart<{ sins: readonly Sin[] }>({
  id: "powers.sins",
  topic: POWERS,
  initial: { sins: [] },
});

/** What has been tried against the newest sin. */
export const amends = definePart({
  id: "powers.amends",
  topic: POWERS,
  initial: { deeds: 0, atonementFailed: false },
});

export function newestSin(character: Character): Sin {
  return character.get(sinned).sins.at(-1) ?? UNTOLD_SIN;
}

export const sinField = shorthand(
  "chance",
  group(
    { label: "Failed check" },
    {
      act: optional(text({ label: "The act" })),
      chance: number({ label: "Chance (%)", min: 1, max: 100, initial: UNTOLD_SIN.chance }),
      unholy: flag({ label: "Unholy" }),
      deity: optional(text({ label: "Offended god" })),
      road: optional(choice({ label: "Road", options: ROADS })),
    },
  ),
);

export const sinsKinds: readonly StoredKind[] = [sinned, amends];
