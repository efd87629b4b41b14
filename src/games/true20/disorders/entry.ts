import {
  BadInput,
  characterEntry,
  choice,
  type Field,
  group,
  list,
  number,
  optional,
  shorthand,
} from "../../../engine/index.js";
import { isRecord } from "../../../engine/json.js";
import { subjectField } from "./actions.js";
import { type Affliction, afflicted, isSame } from "./afflictions.js";
import { setDisorders, subjectFor } from "./onset.js";
import { DISORDER_OPTIONS, DISORDERS } from "./table.js";

const rows = list(
  { label: "Disorders", help: "Those that have already set in.", most: 50, rare: true },
  shorthand(
    "disorder",
    group(
      { label: "Disorder" },
      {
        disorder: choice({ label: "Disorder", options: DISORDER_OPTIONS }),
        stacks: number({ label: "Instances", initial: 1, min: 1, max: 99 }),
        subject: optional(subjectField),
        difficulty: optional(number({ label: "Amnesia's Difficulty", min: 0, max: 99, rare: true })),
        withdrawal: optional(
          number({ label: "Instances that worsen withdrawal", min: 0, max: 98, rare: true }),
        ),
      },
    ),
  ),
);

/** A list, or the sheet's own `{ paranoia: 2 }`. */
const disorders: Field<Affliction[]> = {
  ...rows,
  read(raw, campaign) {
    const isTally = isRecord(raw) && !("disorder" in raw);
    const written = isTally ? Object.entries(raw).map(([disorder, stacks]) => ({ disorder, stacks })) : raw;
    const read = rows
      .read(written, campaign)
      .map((row) => ({ ...row, subject: subjectFor(row.disorder, row.subject) }));
    for (const [index, row] of read.entries()) assertSound(row, read.slice(0, index));
    return read;
  },
};

function assertSound(row: Affliction, earlier: readonly Affliction[]): void {
  const repeats = (other: Affliction): boolean =>
    DISORDERS[row.disorder].several ? isSame(other, row) : other.disorder === row.disorder;
  if (earlier.some(repeats)) {
    throw new BadInput(
      `${DISORDERS[row.disorder].title} is listed twice. List it once, with its instances.`,
      [earlier.length],
    );
  }
  if ((row.withdrawal ?? 0) >= row.stacks) {
    throw new BadInput("Only the instances after the first can worsen withdrawal.", [
      earlier.length,
      "withdrawal",
    ]);
  }
}

export const disorderEntry = characterEntry({
  fields: {
    disorders,
    drained: number({
      label: "Charisma lost to a cured sociopathy",
      initial: 0,
      min: 0,
      max: 20,
      rare: true,
    }),
  },
  read: (character) => character.get(afflicted),
  write(character, given) {
    if (given.drained !== undefined) character.set(afflicted, { drained: given.drained });
    if (given.disorders) setDisorders(character, given.disorders);
  },
});
