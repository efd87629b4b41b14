import type { Theme } from "../theme.js";
import { buried } from "./buried.js";
import { burned } from "./burned.js";
import { clockwork } from "./clockwork.js";
import { drowned } from "./drowned.js";
import { forgotten } from "./forgotten.js";
import { frozen } from "./frozen.js";
import { hungry } from "./hungry.js";
import { overgrown } from "./overgrown.js";

export const THEMES: readonly Theme[] = [
  drowned,
  burned,
  frozen,
  hungry,
  clockwork,
  overgrown,
  buried,
  forgotten,
];
