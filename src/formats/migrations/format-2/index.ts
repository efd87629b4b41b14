import type { Reshaping } from "../reshaping.js";
import { adventuresById } from "./adventures.js";
import { answersByCount } from "./answers.js";
import { wordingsByRow } from "./wordings.js";

/** From format 1 to format 2. Each sees what those before it have made. */
export const TO_FORMAT_2: readonly Reshaping[] = [adventuresById, answersByCount, wordingsByRow];
