import type { ReferenceEntry } from "../../views/reference.js";

interface Findable {
  readonly label: string;
  readonly help?: string;
  readonly rule?: ReferenceEntry;
}

/** Those that have every word, best first: at the start of the label, then of its words, then in it, then in the help. */
export function matching<Item extends Findable>(commands: readonly Item[], search: string): Item[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const tests = [
    ({ label }: Item) => label.toLowerCase().startsWith(words.join(" ")),
    ({ label }: Item) => words.every((word) => ` ${label}`.toLowerCase().includes(` ${word}`)),
    ({ label }: Item) => hasAll(label),
    ({ label, help = "", rule }: Item) =>
      hasAll(`${label} ${help} ${rule?.chapter ?? ""} ${rule?.ruling ?? ""}`),
  ];
  return [...new Set(tests.flatMap((test) => commands.filter(test)))];
}
