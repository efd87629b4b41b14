export type Bytes = Uint8Array<ArrayBuffer>;

/** As UTF-8. */
export function joined(...pieces: readonly (string | Bytes)[]): Bytes {
  const all = pieces.map((piece) => (typeof piece === "string" ? new TextEncoder().encode(piece) : piece));
  const whole = new Uint8Array(all.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of all) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}
