import { Refusal } from "../../engine/errors.js";

/** The forecast cannot be exact: it is past its budget, or a rule does what the tracer cannot follow. */
export class Inexact {
  constructor(readonly reason: string) {}
}

export function reshaped(): never {
  throw new Inexact(
    "A step adds, removes or renames something, changes a house rule, or otherwise takes the whole campaign in hand.",
  );
}

/** A hope has failed: one of those below, or that a cell of this name is never read. The forecast starts again. */
export class Dashed {
  constructor(readonly hope: string) {}
}

/** No timer that is longer than the scenario comes due, and no rule asks how long one has left. */
export const SHORT_TIMERS = "short timers";

/** Nothing needs the time on a timer that outlasts the present wait, and nobody comes back into play. */
export const PARKING = "parking";

/** No rule tells apart characters who began alike. */
export const TWINS = "twins";

/** `inTurn` is the last thing that its rule does, and neither a turn nor a sequel refuses. */
export const TURNS_LAST = "turns last";

/** For the later part of a rule, which is followed apart from the rest and so cannot take that back. */
export function unrefused(part: () => void): void {
  try {
    part();
  } catch (signal) {
    throw signal instanceof Refusal ? new Dashed(TURNS_LAST) : signal;
  }
}

/** Nobody's turn changes who is in the party, so each character can say for themselves whether they are. */
export const STEADY_PARTY = "steady party";
