import type { Campaign, Character, Holder } from "../../engine/index.js";
import type { Input, Row } from "./rule-set.js";

/** One run of a rule. */
export interface Scope {
  readonly campaign: Campaign;
  /** Left out while the rule is the party's. */
  readonly character?: Character;
  /** Its inputs, and the results that its steps have named. */
  readonly values: Record<string, unknown>;
  /** The row that is being carried out, for a condition to show. */
  readonly row?: Row;
}

/** Part of a rule, compiled. */
export type Run<Result = void> = (scope: Scope) => Result;

export function scopeOf(holder: Holder, values: Scope["values"] = {}): Scope {
  const { campaign } = holder;
  return { campaign, character: holder === campaign ? undefined : (holder as Character), values };
}

export function holderIn({ character, campaign }: Scope): Holder {
  return character ?? campaign;
}

/** A number that an amount can name. */
export interface Source {
  readonly name: string;
  readonly label: string;
  readonly isPersonal: boolean;
  /** It reads as 0 if the sheet leaves it blank, and an input may take its name. */
  readonly mayBeBlank?: boolean;
  readonly read: Run<number>;
}

/** What is known, while compiling, of the place in a rule where something stands. */
export interface Site {
  readonly isPersonal: boolean;
  /** The inputs, and the results named so far. */
  readonly locals: Map<string, Input>;
  readonly sources: readonly Source[];
}
