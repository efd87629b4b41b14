import { defineEvent, OWN_SHEET } from "../../../../engine/index.js";

export const befell = defineEvent<{ what: string }>({
  id: "site.befell",
  track: OWN_SHEET,
  tone: "harm",
  say: ({ what }, name) => `${name} ${what}.`,
});

export const relieved = defineEvent<{ what: string }>({
  id: "site.relieved",
  track: OWN_SHEET,
  tone: "relief",
  say: ({ what }, name) => `${name} ${what}.`,
});

export function fullStop(words: string): string {
  return /[.!?]["”]?$/.test(words) ? words : `${words}.`;
}
