import { applyChanges, changesBetween, reversed } from "../engine/changes.js";
import { BadInput } from "../engine/errors.js";
import type { GameEvent } from "../engine/events.js";
import type { JournalEntry, Told } from "../engine/journal.js";
import { same } from "../engine/json.js";
import type { World } from "../engine/world.js";
import { rulebookOf } from "../games/index.js";
import { carried } from "../views/secrets/carry.js";
import { secretEventsOf } from "../views/secrets/consequences.js";
import { afterEntry, type Worlds } from "../views/secrets/known-world.js";
import { attemptAction, type Table } from "./attempt.js";
import { Declined } from "./errors.js";
import type { JournalTable } from "./journal-table.js";

/** After a reveal, this many of the latest entries are run again. Older ones only have their changes carried over. */
const MOST_RETOLD = 500;

/**
 * The players' world, worked out from the first unrevealed secret on. `tell` may give an entry another telling first.
 */
export function replayed(
  journal: JournalTable,
  actual: World,
  from = journal.firstSecret() ?? Infinity,
  tell: (before: Worlds, entry: JournalEntry, left: number) => JournalEntry = (_, entry) => entry,
): Worlds {
  const entries = journal.standingSince(from);
  const start = entries.reduceRight((world, { changes }) => applyChanges(world, reversed(changes)), actual);
  const { known, actual: reached } = entries.reduce<Worlds>(
    (before, entry, index) => afterEntry(before, tell(before, entry, entries.length - index)),
    { actual: start, known: start },
  );
  return { actual, known: known === reached ? actual : known };
}

/** Reveals an entry's own secret, or else what other secrets brought about in it. Gives the players' world after. */
export function reveal(journal: JournalTable, position: number, table: Table): World {
  const target = journal.at(position);
  if (!target) throw new Declined("missing", "The journal has no such entry.");
  const from = Math.min(position, journal.firstSecret() ?? position);
  const isOwn = target.secret || target.withholds;
  if (!isOwn && !secretEventsOf(target).size) return table.known;
  journal.retell({
    ...target,
    secret: false,
    withholds: undefined,
    told: isOwn || !target.told ? undefined : { ...target.told, disclosed: true },
  });
  return replayed(journal, table.actual, from, (before, entry, left) => {
    if (entry.position < position) return entry;
    const mayRun = entry.position === position || left <= MOST_RETOLD;
    const next = retold({ ...table, ...before }, entry, mayRun);
    if (!same(next.told, entry.told)) journal.retell(next);
    return next;
  }).known;
}

/** An entry as it goes in the players' world of the moment. */
export function retold(table: Table, entry: JournalEntry, mayRun = true): JournalEntry {
  if (entry.secret) return entry;
  if (table.known === table.actual && !entry.withholds) return { ...entry, told: undefined };
  const again = mayRun ? runAgain(table, entry) : undefined;
  if (!again) return entry;
  const told = again.told && entry.told?.disclosed ? disclosed(table, entry, again.told) : again.told;
  return { ...entry, answers: again.answers, told };
}

/** Nothing, if its dice were not kept, or the rules have since been corrected: the past is never rewritten. */
function runAgain(table: Table, entry: JournalEntry): Pick<JournalEntry, "answers" | "told"> | undefined {
  const { step, answers, withholds } = entry;
  if (!answers) return undefined;
  try {
    const outcome = attemptAction(
      { ...table, firstUnissuedId: 0 },
      {
        id: "",
        step,
        secret: false,
        withholds,
        dice: "defaults",
        answers,
        answered: [],
        questions: [],
        events: [],
      },
    );
    if ("pending" in outcome) return undefined;
    const [was, is] = [entry, outcome].map(({ changes }) => applyChanges(table.actual, changes));
    return same(was, is) ? JSON.parse(JSON.stringify(outcome)) : undefined;
  } catch (error) {
    if (error instanceof BadInput || error instanceof Declined) return undefined;
    throw error;
  }
}

/** The players' version, with what really happened besides. Its cause stays secret. */
function disclosed({ actual, known }: Worlds, entry: JournalEntry, told: Told): Told {
  const events: GameEvent[] = [...told.events, ...secretEventsOf({ ...entry, told })].sort(
    (a, b) => a.at - b.at,
  );
  const changes = changesBetween(known, carried(rulebookOf(actual), known, entry.changes));
  return { events, changes, disclosed: true };
}
