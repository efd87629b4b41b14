import {
  type Character,
  characterTimer,
  defineEvent,
  HOUR,
  type Status,
  type StoredKind,
} from "../../../engine/index.js";
import { DEAD } from "../../common/harm.js";
import { die } from "../health/death.js";
import type { TaintTrack } from "./thresholds.js";

const RAVER: Status = { id: "tainted-raver", inPlay: false };

const RISEN = {
  "tainted-minion": "a tainted minion",
  undead: "one of the undead",
} as const;

export const FATES: readonly Status[] = [RAVER, ...Object.keys(RISEN).map((id) => ({ id, inPlay: false }))];

const maddened = defineEvent({
  id: "d20.taint.maddened",
  tone: "harm",
  say: (_, name) => `${name}'s mind is gone for good. The GM takes over a tainted raver.`,
});

export const rose = defineEvent<{ as: keyof typeof RISEN; creature?: string }>({
  id: "d20.taint.rose",
  tone: "harm",
  say: ({ as, creature }, name) => `${creature ? `In ${name}, ${creature}` : name} rises as ${RISEN[as]}.`,
});

export const rising = characterTimer<{ as: keyof typeof RISEN }>({
  id: "d20.taint.rising",
  phase: "onset",
  outlastsPlay: true,
  upcoming: ({ name }, { as }) => ({
    text: `${name} rises as ${RISEN[as]}`,
    unless: as === "undead" ? "the corpse is burned" : undefined,
  }),
  fire(character, { as }) {
    if (character.status !== DEAD.id) return;
    character.become({ id: as, inPlay: false });
    character.record(rose, { as });
  },
});

/** The statuses that being lost to each track leads to. */
export const FATES_BY_TRACK = { corruption: [DEAD.id, "tainted-minion"], depravity: [RAVER.id] };

/** Past severe taint there is no day of grace. */
export function succumb(character: Character, track: TaintTrack): void {
  if (track === "depravity") {
    character.become(RAVER);
    character.record(maddened, null);
    return;
  }
  // Started before the death is announced, so that tainted ground finds the corpse already claimed.
  character.start(rising, { as: "tainted-minion" }, HOUR * character.roll("1d6", "Hours until rising"));
  die(character, "corruption");
}

export const fateKinds: readonly StoredKind[] = [maddened, rose, rising];
