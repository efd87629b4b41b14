import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";

/** The text of a file. A byte-order mark overrules the label. Detectors take short UTF-8 files for Windows-1252. */
export function decode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
}
