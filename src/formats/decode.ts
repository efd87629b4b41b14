import { isUtf8 } from "node:buffer";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { analyse } from "chardet";

const SAMPLE = 16_384;

/** The text of a file, in whatever encoding it was saved. */
export function decode(bytes: Uint8Array): string {
  // Given a short file with one accent, the detector prefers Windows-1252 even to sound UTF-8.
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : likeliestEncoding(bytes));
}

function likeliestEncoding(bytes: Uint8Array): string | undefined {
  // Detection takes seconds for each megabyte, and plain ASCII tells it nothing.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 256);
  return analyse(bytes.subarray(start, start + SAMPLE)).find(({ name }) => normalizeEncoding(name))?.name;
}
