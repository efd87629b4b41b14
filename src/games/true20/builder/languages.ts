import { alike } from "./names.js";

/** The skill whose ranks pay for languages. */
export const LANGUAGES = "Languages";

export interface Language {
  readonly name: string;
  /** `dead` stands for exotic tongues too. */
  readonly kind: "native" | "living" | "dead";
  readonly expert: boolean;
}

export const DEAD_LANGUAGES = [
  "Aramaic",
  "Gaelic",
  "Greek",
  "Hieroglyphics",
  "Latin",
  "Enochian",
  "Incantic",
  "Lethe",
  "Mortis",
  "Lucent",
];

export function basicLanguage(name: string): Language {
  return { name, kind: DEAD_LANGUAGES.some((dead) => alike(dead, name)) ? "dead" : "living", expert: false };
}

export function costOf({ kind, expert }: Language): number {
  return { native: 0, living: 1, dead: 2 }[kind] + Number(expert);
}
