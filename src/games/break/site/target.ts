import { type Character, capitalised, evenTable, type Place } from "../../../engine/index.js";
import { wordingOf } from "../../common/tables/index.js";
import { ABILITY_FOR, APTITUDES, written } from "../adventurer.js";
import { MARKS, type Mark, marks } from "./marks.js";

interface TargetRow {
  readonly label: string;
  /** What to ask the GM, for a row that needs judgement. */
  readonly question?: string;
  /** For a row that goes by a mark. */
  readonly mark?: Mark;
  /** Those who fit the row best. It is of use only if that is exactly one. */
  names(present: readonly Character[]): Character[];
}

/** Those who measure highest. Null does not qualify. */
function highest(label: string, measure: (character: Character) => number | null): TargetRow {
  return {
    label,
    names(present) {
      const values = present.map(measure);
      const top = Math.max(...values.filter((value) => value !== null));
      return present.filter((_, index) => values[index] === top);
    },
  };
}

function holderOf(mark: Mark, question?: string): TargetRow {
  return {
    label: MARKS[mark],
    question,
    mark,
    names: (present) => present.filter(({ id, campaign }) => campaign.get(marks)[mark] === id),
  };
}

const aptitudeRows = APTITUDES.flatMap((aptitude) =>
  ([-1, 1] as const).map((sign) =>
    highest(`${sign < 0 ? "lowest" : "highest"} ${capitalised(aptitude)}`, (character) => {
      const value = character.campaign.rulebook.game.abilities.current(character, ABILITY_FOR[aptitude]);
      return value === null ? null : sign * value;
    }),
  ),
);

export const TARGET_ROWS: readonly TargetRow[] = [
  ...aptitudeRows,
  holderOf("injured"),
  holderOf("failed"),
  highest("most Bright allegiance", (character) => character.get(written).bright || null),
  highest("most Dark allegiance", (character) => character.get(written).dark || null),
  holderOf("brightest", "Who is wearing the brightest color?"),
  highest("fewest inventory slots filled", (character) => -character.get(written).slotsFilled),
  holderOf("magic"),
  holderOf("shouted"),
  holderOf("blood"),
  holderOf("worst-day", "Who is having the worst day?"),
];

export const targetTable = evenTable(
  "site.targets",
  "Haunting targets",
  TARGET_ROWS.map(({ label }) => capitalised(label)),
);

/** For each row, the one character whom it names. A tie names nobody. */
export function namedByRows(present: readonly Character[]): (Character | undefined)[] {
  return TARGET_ROWS.map((row) => namedBy(row, present));
}

function namedBy(row: TargetRow, present: readonly Character[]): Character | undefined {
  const [one, rival] = row.names(present);
  return rival ? undefined : one;
}

/** The ids that the rows name which go by the sheets. Those seldom change, where the marks do all the time. */
function namedBySheets({ present }: Place): (number | undefined)[] {
  return TARGET_ROWS.map((row) => (row.mark ? undefined : namedBy(row, present)?.id));
}

function judged(site: Place, question: string): number | undefined {
  const options = site.present.map(({ id, name }) => ({ id: String(id), label: name }));
  const answer = site.choose({
    label: question,
    options: [...options, { id: "nobody", label: "Nobody: roll again" }],
    fallback: "nobody",
  });
  return answer === "nobody" ? undefined : Number(answer);
}

function rollEvenly(site: Place): number {
  const { present } = site;
  return site.rollOn({
    label: "Target",
    sides: present.length,
    read: (face) => present[face - 1]?.id,
    rowAt: (face) => present[face - 1]?.name,
  });
}

/** A face reads as a character's id, or as a question that the GM has not yet been asked. */
function rollOnTargets(site: Place, named: readonly (Character | undefined)[]): number {
  const unasked = new Set(site.heeds("judged-target") ? TARGET_ROWS.map(({ question }) => question) : []);
  for (;;) {
    const found = site.rollOn<number | string>({
      label: "Target",
      sides: TARGET_ROWS.length,
      read(face) {
        const question = TARGET_ROWS[face - 1]?.question;
        return named[face - 1]?.id ?? (unasked.has(question) ? question : undefined);
      },
      rowAt: (face) =>
        [
          wordingOf(site.campaign, targetTable.id, face) ?? TARGET_ROWS[face - 1]?.label,
          named[face - 1]?.name,
        ]
          .filter(Boolean)
          .join(": "),
    });
    if (typeof found === "number") return found;
    unasked.delete(found);
    const answer = judged(site, found);
    if (answer !== undefined) return answer;
  }
}

/** The id of the character on whom a haunting falls. */
export function targetIn(site: Place): number | undefined {
  const { present } = site;
  if (present.length < 2) return present[0]?.id;
  const bySheets = site.consult(namedBySheets);
  const named = TARGET_ROWS.map((row, index) =>
    row.mark ? namedBy(row, present) : present.find(({ id }) => id === bySheets[index]),
  );
  // For a party that no row tells apart, the table would be rolled without end.
  return named.some(Boolean) ? rollOnTargets(site, named) : rollEvenly(site);
}
