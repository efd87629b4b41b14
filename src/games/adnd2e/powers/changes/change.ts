import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  BadInput,
  byId,
  type Character,
  choice,
  definePart,
  type Field,
  group,
  type Holder,
  type InputOf,
  idOf,
  number,
  optional,
  shorthand,
  text,
} from "../../../../engine/index.js";
import { titledWordingOf } from "../../../common/tables/index.js";
import { abilityOptions, MENTAL, PHYSICAL } from "../../scores.js";
import { POWERS } from "../descent.js";
import { TIERS, type Tier } from "../steps.js";
import {
  type Adjustments,
  ALL_ROWS,
  PRINTED,
  type PrintedChange,
  type Row,
  rowsOf,
  tierOf,
} from "./table.js";

/** A row of the tables, or the GM's own words. Without a tier, it suits any step. */
export interface PlannedChange {
  readonly tier?: Tier;
  readonly row?: Row;
  readonly title?: string;
  readonly gift?: string;
  readonly curse?: string;
  readonly scores?: Adjustments;
  /** For the row that trades one score for another. */
  readonly raises?: Ability;
  readonly lowers?: Ability;
}

export interface Change extends PlannedChange {
  readonly tier: Tier;
}

/** In the order gained, which is the order in which they apply. */
export const changed = definePart<{ changes: readonly Change[] }>({
  id: "powers.changes",
  topic: POWERS,
  initial: { changes: [] },
});

export function changesOf(character: Character): readonly Change[] {
  return character.get(changed).changes;
}

export function bears(character: Character, row: Row): boolean {
  return changesOf(character).some((change) => change.row === row);
}

/** The name of a change that the GM has promised to write. */
const UNWRITTEN = "Something new";

/** Its details in this campaign, where the GM may have reworded its row. */
export function wordedDetails({ campaign }: Holder, change: PlannedChange): PrintedChange {
  const { row } = change;
  const details = detailsOf(change);
  const worded =
    row && titledWordingOf(campaign, `powers.${tierOf(row)}`, rowsOf(tierOf(row)).indexOf(row) + 1);
  if (!worded) return details;
  const isRetold = worded.text !== `${PRINTED[row].gift} ${PRINTED[row].curse}`;
  return {
    ...details,
    title: worded.title ?? details.title,
    ...(isRetold && { gift: worded.text, curse: "" }),
  };
}

export function detailsOf(change: PlannedChange): PrintedChange {
  const { row, title = UNWRITTEN, gift = "", curse = "", scores, raises = "str", lowers = "cha" } = change;
  if (!row) return { title, gift, curse, scores, tags: [] };
  if (row !== "minor-6") return PRINTED[row];
  return {
    ...PRINTED[row],
    gift: `${ABILITY_NAMES[raises]} +1.`,
    curse: `${ABILITY_NAMES[lowers]} −1.`,
    scores: { [raises]: 1, [lowers]: -1 },
  };
}

export function idOfChange(change: Change): string {
  return change.row ?? `${change.tier}-${idOf(detailsOf(change).title)}`;
}

const changeFields = {
  row: optional(
    choice({
      label: "From the tables",
      help: "Or leave this empty, and write your own.",
      options: ALL_ROWS.map((id) => ({ id, label: `${PRINTED[id].title} (${tierOf(id)})` })),
    }),
  ),
  title: optional(text({ label: "Your own change" })),
  gift: optional(text({ label: "Its gift" })),
  curse: optional(text({ label: "Its curse" })),
  scores: optional(
    group(
      { label: "What it does to scores", rare: true },
      byId(ABILITIES, (ability) => optional(number({ label: ABILITY_NAMES[ability], min: -20, max: 20 }))),
    ),
  ),
  raises: optional(choice({ label: "Body over mind raises", options: abilityOptions(PHYSICAL), rare: true })),
  lowers: optional(choice({ label: "Body over mind lowers", options: abilityOptions(MENTAL), rare: true })),
};

function changeFrom(given: InputOf<typeof changeFields> & { tier?: Tier }): PlannedChange {
  const { row, title } = given;
  if ((row && title) || (!row && !title))
    throw new BadInput("A change is either one from the tables, or has a name of your own.");
  return row ? { ...given, tier: tierOf(row) } : given;
}

const written = shorthand(
  "row",
  group({ label: "Change" }, { ...changeFields, tier: optional(choice({ label: "Tier", options: TIERS })) }),
);

export const changeField: Field<PlannedChange> = {
  ...written,
  read: (raw, campaign) => changeFrom(written.read(raw, campaign)),
};
