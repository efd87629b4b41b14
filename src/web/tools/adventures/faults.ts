import type { Path } from "../../../engine/errors.js";
import { fieldInWords } from "./clauses.js";

/** A complaint, with the rest of the way to the input at fault. */
export interface Fault {
  readonly message: string;
  readonly path: Path;
}

/** The keys of a step under which the editor draws something that shows its own faults. */
const PARTS: readonly unknown[] = ["if", "stopIf", "only", "steps", "oneOf", "else", "happens"];

/** The fault as what lies under this key sees it, if it lies there. */
export function under(fault: Fault | undefined, key: string | number): Fault | undefined {
  return fault?.path[0] === key ? { message: fault.message, path: fault.path.slice(1) } : undefined;
}

/** A step's fault, unless one of its parts will show it. */
export function ownFault(fault: Fault | undefined): Fault | undefined {
  return fault && PARTS.includes(fault.path[0]) && fault.path.length > 1 ? undefined : fault;
}

/** The index of the scene at fault. */
export function sceneAt({ path: [key, index] }: Fault): number | undefined {
  return key === "steps" && typeof index === "number" ? index : undefined;
}

/** A complaint names an input as a file would, which means nothing here. */
export function inEditorsWords({ message, path }: Fault): string {
  return message
    .replace(/ \("\w+"\)/, "")
    .replace(/"([a-z]\w+)"/, (quoted, name) => (name === path.at(-1) ? `"${fieldInWords(name)}"` : quoted));
}
