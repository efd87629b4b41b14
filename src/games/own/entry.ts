import {
  type Character,
  characterEntry,
  type Field,
  type Holder,
  number,
  optional,
  type Particulars,
} from "../../engine/index.js";
import type { Gauge } from "./gauge.js";
import { LIMITS } from "./grammar.js";
import { takeOut } from "./moves.js";
import type { Pieces } from "./pieces.js";
import { scopeOf } from "./scope.js";
import { begin } from "./triggers.js";

/** Gives a character, or the party, each number: as given, or else as it was, or else at its start. All within bounds. */
export function settle(pieces: Pieces, holder: Holder, given: Readonly<Record<string, unknown>> = {}): void {
  const scope = scopeOf(holder);
  const { character } = scope;
  const own = pieces.gauges.filter(({ isPersonal }) => isPersonal === Boolean(character));
  for (const gauge of own) {
    const value = (given[gauge.name] as number | undefined) ?? gauge.stored(scope) ?? gauge.start(scope);
    holder.set(gauge.part, { value });
  }
  // Apart from the above, since a bound may rest on a later number.
  for (const gauge of own) gauge.put(scope, gauge.stored(scope) ?? gauge.min);
  if (!character) return;
  for (const gauge of own) {
    const out = gauge.stage(scope)?.out;
    if (out) takeOut(character, pieces.status(out), pieces);
  }
  pieces.changed(character);
}

export function entryOf(pieces: Pieces): Particulars<Character> {
  const personal = pieces.gauges.filter(({ isPersonal }) => isPersonal);
  const fieldOf = ({ label, min, written, isScore, isDrawn }: Gauge): Field<number | undefined> => {
    const { max = 999, start, headings } = written;
    const bounds = { label, min, max: typeof max === "number" ? max : LIMITS.value, headings };
    if (isScore && typeof start === "number") return number({ ...bounds, initial: start });
    const startsAt = pieces.gauges.find(({ name }) => name === start)?.label ?? start;
    const help = start === undefined ? undefined : `Starts at ${startsAt}, if left out.`;
    return optional(number({ ...bounds, help, rare: !isScore && !isDrawn }));
  };
  return characterEntry({
    fields: Object.fromEntries(personal.map((gauge) => [gauge.name, fieldOf(gauge)])),
    read: (character) =>
      Object.fromEntries(
        personal.map((gauge) => [gauge.name, gauge.stored(scopeOf(character)) ?? undefined]),
      ),
    write(character, given, isNew) {
      settle(pieces, character, given);
      if (isNew) begin(pieces, character);
    },
  });
}
