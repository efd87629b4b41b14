import type { Mechanic } from "../../engine/index.js";
import { adventures } from "./adventures/index.js";
import { timetable } from "./adventures/timetable.js";
import { bringingIn } from "./bring-in.js";
import { gameNights } from "./game-night.js";
import { pages } from "./pages/index.js";
import { players } from "./players.js";
import { rollsAndRefusals } from "./rolls.js";
import { randomTables } from "./tables/index.js";
import { passingTime } from "./time.js";
import { travel } from "./travel.js";

/** What every game has. */
export const commonMechanics: readonly Mechanic[] = [
  rollsAndRefusals,
  passingTime,
  travel,
  gameNights,
  players,
  randomTables,
  bringingIn,
  adventures,
  timetable,
  pages,
];
