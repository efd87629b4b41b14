import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { detect } from "chardet";

/** The text of a file, in whatever encoding it was saved. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, detect(bytes) ?? "utf-8");
}
