import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file. A byte-order mark overrules the label. Detectors take short UTF-8 files for Windows-1252. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return legacyHookDecode(bytes, "windows-1252");
  }
}
