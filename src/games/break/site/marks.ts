import {
  byId,
  type Campaign,
  character,
  choice,
  defineAction,
  defineEvent,
  definePart,
  keysOf,
  optional,
  optionsOf,
  type StoredKind,
} from "../../../engine/index.js";
import { isHaunted, noSite } from "./site.js";

/** What singles one character out, besides the numbers on their sheet. */
export const MARKS = {
  injured: "most recently injured",
  failed: "last to fail a check or an attack",
  magic: "last to use magic",
  shouted: "last to shout",
  blood: "last to draw blood",
  brightest: "most brightly dressed",
  "worst-day": "having the worst day",
} as const;

export type Mark = keyof typeof MARKS;

/** The id of the character who holds each mark. */
export const marks = definePart<Record<Mark, number | null>>({
  id: "site.marks",
  initial: byId(keysOf(MARKS), () => null),
});

/** For what the app sees by itself. A campaign with no ghost keeps no such tally. */
export function notice(campaign: Campaign, mark: Mark, who: number): void {
  if (campaign.places.some(isHaunted)) campaign.set(marks, { [mark]: who });
}

const marked = defineEvent<{ as: string }>({
  id: "site.marked",
  tone: "quiet",
  say: (mark, name) => `${name || "Nobody"} is marked as ${mark.as}.`,
});

export const markAction = defineAction({
  id: "site.mark",
  label: "Mark who the ghost might notice",
  help: "Notes who last used magic, shouted or drew blood, for the table of targets.",
  inputs: {
    who: optional(character({ label: "Who", help: "Nobody, if left out." })),
    as: choice({
      label: "Is the one",
      options: optionsOf(MARKS),
    }),
  },
  unavailable: noSite,
  rule(campaign, input) {
    campaign.set(marks, { [input.as]: input.who?.id ?? null });
    (input.who ?? campaign).record(marked, { as: MARKS[input.as] });
  },
});

export const marksKinds: readonly StoredKind[] = [marks, marked];
