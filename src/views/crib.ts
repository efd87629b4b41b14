import type { Campaign, Chart, Mechanic } from "../engine/index.js";
import { rangeText } from "../games/common/tables/ranges.js";
import { builtInTables } from "../games/common/tables/shelf.js";
import { wordedTable } from "../games/common/tables/wording.js";
import type { TrackPicture } from "../games/own/card.js";
import { referenceOf } from "./reference.js";

type Box =
  | Chart
  | { readonly title: string; readonly text: string }
  | { readonly title: string; readonly tracks: readonly TrackPicture[] };

/** A game's one-page GM's screen. */
export interface CribView {
  readonly game: string;
  readonly pitch: string;
  readonly boxes: readonly Box[];
}

export function cribView(campaign: Campaign): CribView {
  const { name, pitch, crib = [] } = campaign.rulebook.game;
  const named = new Map<string, Box>();
  for (const { title, text } of referenceOf(campaign.rulebook)) named.set(title, { title, text });
  for (const table of builtInTables(campaign)) {
    const rows = wordedTable(campaign, table).rows.map((row) => [rangeText(row), row.text]);
    named.set(table.name, { title: table.name, headings: [table.formula, "Result"], rows });
  }
  const own = campaign.rulebook.mechanics.filter(({ id }) => id.startsWith("own."));
  const drawn = (title: string, draw: (mechanic: Mechanic) => unknown): Box[] => {
    const tracks = own.flatMap((mechanic) => (draw(mechanic) ?? []) as TrackPicture);
    return tracks.length ? [{ title, tracks }] : [];
  };
  const asTheyStand = [
    ...drawn("The party", (mechanic) => mechanic.campaignPicture?.(campaign)),
    ...campaign.party.flatMap((each) => drawn(each.name, (mechanic) => mechanic.characterPicture?.(each))),
  ];
  const ofOwnRules = own.flatMap(({ reference = [], tables = [] }) => [
    ...reference.map(({ title }) => title),
    ...tables.map(({ name }) => name),
  ]);
  return {
    game: name,
    pitch,
    boxes: [...crib, ...ofOwnRules, ...asTheyStand].flatMap((box) =>
      typeof box === "string" ? (named.get(box) ?? []) : box,
    ),
  };
}
