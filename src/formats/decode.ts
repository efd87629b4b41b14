import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";

const SAMPLE = 16_384;

/** The text of a file, in whatever encoding it was saved. */
export function decode(bytes: Uint8Array): string {
  // Detection takes seconds for each megabyte, and plain ASCII tells it nothing.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 256);
  return legacyHookDecode(bytes, detect(bytes.subarray(start, start + SAMPLE)) ?? "utf-8");
}
