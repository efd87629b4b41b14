import type { Tone } from "../../engine/events.js";
import { type EventKind, type Holder, OWN_SHEET, type StoredKind, type Topic } from "../../engine/index.js";

/** Begins the id of all that a rule set stores. */
export const OWN = "own/";

/** An event carries its words, so that it reads the same whatever becomes of its set. */
interface Said {
  readonly text: string;
  /** What a player reads while the topic is only felt. */
  readonly felt?: string;
}

const TONES = ["harm", "relief", "plain"] as const;

type Manner = (typeof TONES)[number];

function eventKind(id: string, topic?: Topic): EventKind<Said> {
  const manner = id.slice(id.lastIndexOf("/") + 1);
  return {
    of: "event",
    id,
    topic,
    tone: manner === "plain" ? undefined : (manner as Tone),
    say: ({ text }) => String(text),
    felt: ({ felt = "" }) => felt,
  };
}

/** Writes in the journal under one topic. */
export class Voice {
  private readonly byManner: Readonly<Record<string, EventKind<Said>>>;

  constructor(
    readonly topic: Topic,
    manners: readonly Manner[] = TONES,
  ) {
    this.byManner = Object.fromEntries(
      manners.map((manner) => [manner, eventKind(`${OWN}${topic.id}/${manner}`, topic)]),
    );
  }

  get kinds(): StoredKind[] {
    return Object.values(this.byManner);
  }

  say(holder: Holder, manner: Manner, text: string, felt?: string): void {
    holder.record(this.byManner[manner] as EventKind<Said>, felt ? { text, felt } : { text });
  }
}

/** Stands in for what a set stored before it was changed or removed. It does nothing, and is the GM's alone. */
export function bygone(of: StoredKind["of"], id: string): StoredKind | undefined {
  if (!id.startsWith(OWN)) return undefined;
  if (of === "event") return eventKind(id);
  return of === "part" ? { of, id, initial: {} } : { of, id, phase: "ends" };
}

/** Names a trigger, above what it did. It has no topic, so it is the GM's alone. */
export const triggered = eventKind(`${OWN}triggered/quiet`);

/** For scores, which are on the player's own sheet. */
export const SHEET_VOICE = new Voice(OWN_SHEET, ["harm", "relief"]);
