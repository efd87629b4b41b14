import { loosely } from "../../engine/input/lookup.js";
import { cached } from "../cached.js";
import type { Plan } from "../plan.js";

/** For each of these characters who differs from an earlier one only by a name that nothing uses, that earlier one. */
export function twinsAmong(ids: readonly number[], { world, scenes }: Plan): Map<number, number> {
  const twins = new Map<number, number>();
  const likenessOf = (id: number): string => JSON.stringify({ ...world.characters[id], id: 0, name: "" });
  const likenesses = ids.map(likenessOf);
  if (new Set(likenesses).size === ids.length) return twins;
  const words = wordsIn([
    { ...world, characters: Object.values(world.characters).map((each) => ({ ...each, name: "" })) },
    scenes,
  ]);
  const firsts = new Map<string, number>();
  ids.forEach((id, index) => {
    if (words.has(loosely(world.characters[id]?.name ?? ""))) return;
    const first = cached(firsts, likenesses[index] as string, () => id);
    if (first !== id) twins.set(id, first);
  });
  return twins;
}

/** Every key and every text that is short enough to be a name. */
function wordsIn(data: unknown): Set<string> {
  const words = new Set<string>();
  JSON.stringify(data, (key, value) => {
    words.add(key);
    if (typeof value === "string" && value.length <= 200) words.add(value);
    return value;
  });
  return new Set([...words].map(loosely));
}
