import { readFeat } from "../hero/feats.js";
import { skillId } from "../hero/skills.js";

/** A feat or skill is written as the book writes it: `Skill Focus (Medicine)`, `Knowledge (history)`. */
export function partsOf(written: string): { name: string; detail: string } {
  const { of } = readFeat(written);
  return { name: of === undefined ? written : written.replace(/\s*[:([].*/, ""), detail: of ?? "" };
}

export function withDetail(name: string, detail: string): string {
  return detail ? `${name} (${detail})` : name;
}

export function alike(a: string, b: string): boolean {
  return a === b || skillId(a) === skillId(b);
}

/** `Knowledge` covers any field of it. `Knowledge (art)` covers only itself. */
export function covers(general: string, written: string): boolean {
  return alike(general, written) || alike(general, partsOf(written).name);
}

export function among(names: readonly string[], written: string): boolean {
  return names.some((name) => covers(name, written));
}

export function specialties(skill: string, ...fields: string[]): string[] {
  return fields.map((field) => withDetail(skill, field));
}

/** `1st`, `2nd`, `13th`. */
export function ordinal(level: number): string {
  return `${level}${["st", "nd", "rd"][level - 1] ?? "th"}`;
}
