import type { Build } from "../build.js";
import type { Terms } from "../terms.js";
import { reviewCore, reviewRole } from "./career.js";
import { reviewFeats } from "./feats.js";
import { reviewAbilities, reviewBackground, reviewGifts } from "./origin.js";
import type { Finding, Remark, Subject } from "./remarks.js";
import { reviewLanguages, reviewSkills } from "./skills.js";

/** Everything to be said about a build: the rules that it breaks and why, and what is left to choose. */
export function review(build: Build, terms: Terms): Remark[] {
  const on = (subject: Subject, findings: Iterable<Finding>, level?: number): Remark[] =>
    [...findings].map((finding) => ({ ...finding, subject, level }));
  return [
    ...on("abilities", reviewAbilities(build, terms)),
    ...on("background", reviewBackground(build, terms)),
    ...build.levels.flatMap((_, index) => [
      ...on("role", reviewRole(build, terms, index + 1), index + 1),
      ...on("feats", reviewFeats(build, terms, index + 1), index + 1),
      ...on("skills", reviewSkills(build, terms, index + 1), index + 1),
    ]),
    ...on("languages", reviewLanguages(build)),
    ...on("core", reviewCore(build, terms)),
    ...on("gifts", reviewGifts(build, terms)),
  ];
}

/** The faults that a change brings in. What the Narrator has let pass once is not held against the hero again. */
export function newFaults(before: readonly Remark[], after: readonly Remark[]): Remark[] {
  return after.filter(
    ({ kind, level, text }) =>
      kind === "fault" && !before.some((old) => old.level === level && old.text === text),
  );
}
