import type { Build } from "../../../../games/true20/builder/build.js";
import type { Terms } from "../../../../games/true20/builder/terms.js";
import type { CharacterView } from "../../../../views/gm.js";

/** What each part of the builder is given. */
export interface Editing {
  readonly build: Build;
  readonly terms: Terms;
  onChange(build: Build): void;
}

export interface HeroDraft {
  readonly build: Build;
  /** The name, virtue, vice and Wealth of a new hero, as typed. */
  readonly nature: Readonly<Record<string, unknown>>;
}

export function buildOf({ pictures }: CharacterView): Build | undefined {
  return pictures["true20.builder"]?.build ?? undefined;
}
