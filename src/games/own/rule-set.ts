import type { Visibility } from "../../engine/topics.js";
import type { ContentTag } from "../common/boundaries.js";

// A rule set as its file has it. See docs/own-rules.md. `grammar.ts` says the same to the reader, the schema and the editor.

/** `2`, `1d6`, `pow / 5`. */
export type Amount = string | number;

/** `stress at least 5 and not has broken`. */
export type Test = string;

export type Whose = "character" | "party";

export interface RuleSet {
  readonly name: string;
  readonly about?: string;
  readonly scores?: readonly Score[];
  readonly tracks?: readonly Track[];
  readonly conditions?: readonly Condition[];
  readonly actions?: readonly OwnAction[];
  readonly triggers?: readonly Trigger[];
  readonly tables?: readonly Table[];
}

export interface Named {
  readonly name: string;
  readonly label?: string;
}

export interface Score extends Named {
  readonly start?: Amount;
  readonly min?: number;
  readonly max?: Amount;
  readonly headings?: readonly string[];
}

export interface Track extends Score {
  readonly for?: Whose;
  readonly worse?: "higher" | "lower";
  readonly drawn?: "meter" | "boxes" | "clock" | "none";
  readonly players?: Visibility;
  readonly stages?: readonly Stage[];
}

/** What a stage and a condition share: a character bears them. */
export interface Burden {
  readonly text?: string;
  readonly modifiers?: readonly { readonly to: string; readonly by: Amount }[];
  readonly touches?: readonly ContentTag[];
}

export interface Stage extends Burden {
  readonly name: string;
  readonly at: Amount;
  readonly conditions?: readonly string[];
  readonly out?: string;
  readonly do?: Steps;
}

export interface Condition extends Named, Burden {
  readonly helpless?: boolean;
  readonly players?: Visibility;
  readonly afterwards?: Steps;
}

export interface Input extends Named {
  readonly type?: "number" | "dice" | "duration" | "choice" | "yes-no";
  readonly options?: readonly string[];
  readonly default?: Amount;
  readonly min?: number;
  readonly max?: number;
}

export interface OwnAction extends Named {
  readonly help?: string;
  readonly for?: Whose;
  readonly secret?: boolean;
  readonly takes?: string;
  readonly inputs?: readonly Input[];
  readonly refuse?: readonly { readonly if: Test; readonly because: string }[];
  readonly do?: Steps;
}

export type Moment = "rest" | "enter" | "leave" | "join" | "hurt";

export interface Trigger extends Named {
  readonly for?: Whose;
  readonly when?: Moment;
  readonly place?: string;
  readonly every?: string;
  readonly after?: string;
  readonly at?: string;
  readonly waits?: boolean;
  readonly if?: Test;
  readonly do?: Steps;
}

export interface Row {
  readonly on: Amount;
  readonly title?: string;
  readonly text?: string;
  readonly touches?: readonly ContentTag[];
  readonly do?: Steps;
}

export interface Table extends Named {
  readonly roll: string;
  readonly rows: readonly Row[];
}

interface Outcomes {
  readonly pass?: Steps;
  readonly fail?: Steps;
}

interface Kept {
  readonly as?: string;
}

/** Each kind of step, by the key that names it. */
export interface Verbs {
  check: { check: string; roll: Amount; plus?: Amount; needs: string } & Kept & Outcomes;
  save: { save: string; dc?: Amount } & Outcomes;
  pool: { pool: Amount; sides?: number; hits: Amount; needs?: string } & Kept & Outcomes;
  table: { table: string; plus?: Amount; with?: Amount; do?: Steps };
  roll: { roll: Amount; as: string };
  gain: { gain: string; by?: Amount } & Kept;
  lose: { lose: string; by?: Amount } & Kept;
  change: { change: string; by: Amount };
  set: { set: string; to: Amount };
  give: { give: string; for?: string };
  end: { end: string };
  start: { start: string; after?: string };
  stop: { stop: string };
  out: { out: string };
  damage: { damage: Amount };
  say: { say: string };
  ask: { ask: string; yes?: Steps; no?: Steps };
  each: { each: "everyone" | "others"; do?: Steps };
  repeat: { repeat: Amount; do?: Steps };
  run: { run: string };
  if: { if: Test; do?: Steps; else?: Steps };
}

export type Verb = keyof Verbs;

export type OwnStep = Readonly<Verbs[Verb]> & { readonly if?: Test };

export type Steps = readonly OwnStep[];
