import { loosely } from "../../../../engine/input/lookup.js";
import { same } from "../../../../engine/json.js";
import { type Scene, stepsWithin } from "../draft.js";

/** Which scenes a forecast counts, by their keys. */
export type Scope = ReadonlySet<string>;

/**
 * The scenes that have not been played, wherever they stand in the list: all of them, or those from `start` on.
 * Starting at one that has been played means playing it all again from there.
 */
export function scopeOf(scenes: readonly Scene[], played: readonly string[], start: string | null): Scope {
  const keys = scenes.map(({ key }) => key);
  const cued = cuedAmong(scenes);
  const onward = keys.slice(Math.max(0, keys.indexOf(start ?? "")));
  const isReplay = start !== null && keys.includes(start) && played.includes(start);
  const unplayed = onward.filter((key) => !played.includes(key));
  return new Set(
    (isReplay || !unplayed.length ? onward : unplayed).filter((key) => key === start || !cued.includes(key)),
  );
}

/** The scenes that other scenes put on the clock. They count when they fall due. */
function cuedAmong(scenes: readonly Scene[]): string[] {
  const named = scenes
    .flatMap(({ step }) => stepsWithin(step))
    .flatMap((step) => (step.do === "timetable.add" && step.plays ? loosely(String(step.plays)) : []));
  const isCued = ({ key, step }: Scene): boolean =>
    [key, step.scene ?? key].some((name) => named.includes(loosely(name)));
  return scenes.filter(isCued).map(({ key }) => key);
}

/** The same part of another adventure, if that is a copy of this one, or else what is left to play of it. */
export function matchingScope(
  ours: readonly Scene[],
  scope: Scope,
  theirs: readonly Scene[],
  played: readonly string[],
): Scope {
  const unmatched = [...ours];
  const matchWhere = (fits: (our: Scene) => boolean): Scene | undefined => {
    const index = unmatched.findIndex(fits);
    return index < 0 ? undefined : unmatched.splice(index, 1)[0];
  };
  const matches = theirs
    .map(({ step }) =>
      matchWhere((our) => (step.scene ? our.step.scene === step.scene : same(our.step, step))),
    )
    // A scene that was retitled or changed is known by its place.
    .map(
      (match, index, all) =>
        match ?? (all.some(Boolean) ? matchWhere((our) => our === ours[index]) : undefined),
    );
  if (!matches.some(Boolean)) return scopeOf(theirs, played, null);
  return new Set(
    theirs
      .filter((_, index) => scope.has(matches[index]?.key ?? "") || !matches[index])
      .map(({ key }) => key),
  );
}

/** `All 9 scenes`, `Scenes 2, 4 to 9 of 9`. */
export function scopeInWords(scenes: readonly Scene[], scope: Scope): string {
  const counted = scenes.map(({ key }) => scope.has(key));
  if (counted.every(Boolean)) return scenes.length === 1 ? "The one scene" : `All ${scenes.length} scenes`;
  const runs = counted.flatMap((isCounted, index) => {
    if (!isCounted || counted[index - 1]) return [];
    const last = [...counted, false].indexOf(false, index);
    return last > index + 1 ? `${index + 1} to ${last}` : `${index + 1}`;
  });
  const noun = counted.filter(Boolean).length === 1 ? "Scene" : "Scenes";
  return runs.length ? `${noun} ${runs.join(", ")} of ${scenes.length}` : "No scene";
}
