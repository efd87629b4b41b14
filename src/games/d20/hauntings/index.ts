import type { Mechanic } from "../../../engine/index.js";
import { exorcism } from "./exorcism.js";
import { hauntingPresences } from "./presences.js";
import { hauntedSites } from "./sites.js";

export const hauntings: readonly Mechanic[] = [hauntingPresences, hauntedSites, exorcism];
