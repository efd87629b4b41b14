/** `open`: the player sees the numbers. `felt`: only the effects. `hidden`: nothing. */
export type Visibility = "open" | "felt" | "hidden";

/** Something that the GM shows to players, or keeps from them, as a whole. What has no topic is the GM's alone. */
export interface Topic {
  readonly id: string;
  readonly label: string;
  readonly byDefault: Visibility;
  /** It adds nothing to any roll, so a player who does not know it may still see their totals. */
  readonly outsideTotals?: boolean;
}

/** What a player wrote on their own sheet, or cannot help knowing. */
export const OWN_SHEET: Topic = { id: "sheet", label: "Character sheet", byDefault: "open" };
