import type { Reshaping } from "../reshaping.js";
import { adventuresById } from "./adventures.js";
import { answersByCount } from "./answers.js";
import { wordingsByRow } from "./wordings.js";

/** From format 1 to format 2, in order. Each has a file of its own in this folder. */
export const TO_FORMAT_2: readonly Reshaping[] = [
  // Each sees what those above it have made.
  adventuresById,
  answersByCount,
  wordingsByRow,
];
