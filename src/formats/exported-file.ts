import { idOf } from "../engine/words.js";

/** A file's name may have 255 bytes, and an export's can hold two stems. */
const LONGEST_STEM = 80;

export interface ExportedFile {
  readonly name: string;
  readonly text: string;
}

/** A title as part of a file's name. `otherwise` is for one with no letter or digit in it. */
export function fileStem(title: string, otherwise: string): string {
  const id = idOf(title);
  const { read } = new TextEncoder().encodeInto(id, new Uint8Array(LONGEST_STEM));
  return id.slice(0, read).replace(/-$/, "") || otherwise;
}
