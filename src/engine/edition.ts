const known = new WeakMap<object, number>();

export function hashOf(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return hash;
}

/**
 * A number that changes with a piece of the world, so that a view can carry it in place of the piece and a screen
 * knows when to fetch that again. State is never mutated, so only what has changed is read.
 */
export function editionOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return hashOf(String(value));
  const edition =
    known.get(value) ??
    Object.entries(value).reduce(
      (sum, [key, item]) => (sum + scrambled(hashOf(key) ^ editionOf(item))) >>> 0,
      0,
    );
  known.set(value, edition);
  return edition;
}

/** Without this, two values that changed places would add up to the same. */
function scrambled(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b) >>> 0;
}
