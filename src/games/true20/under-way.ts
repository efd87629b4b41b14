import type { NoteButton } from "../../engine/index.js";

/** Something that is running on the clock, as the stage shows it. */
export interface UnderWay {
  /** What sort of thing it is: "Séance". */
  readonly heading: string;
  readonly title: string;
  readonly text: string;
  /** "3 minutes left", if it has an end. */
  readonly clock?: string;
  readonly progress?: { readonly done: number; readonly of: number };
  readonly buttons: readonly NoteButton[];
}
