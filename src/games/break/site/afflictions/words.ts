import { defineEvent, OWN_SHEET, type StoredKind } from "../../../../engine/index.js";

export const befell = defineEvent<{ what: string }>({
  id: "site.befell",
  topic: OWN_SHEET,
  tone: "harm",
  say: ({ what }, name) => `${name} ${what}.`,
});

export const relieved = defineEvent<{ what: string }>({
  id: "site.relieved",
  topic: OWN_SHEET,
  tone: "relief",
  say: ({ what }, name) => `${name} ${what}.`,
});

export function fullStop(words: string): string {
  return /[.!?]["”]?$/.test(words) ? words : `${words}.`;
}

export const wordsKinds: readonly StoredKind[] = [befell, relieved];
