import type { Verb } from "./rule-set.js";

// All that a rule set can say, once. The reader checks a file against it, the JSON Schema is made from it, and
// the editor draws each piece as a sentence of its blanks.

export const LIMITS = {
  sets: 20,
  /** Of a set, written as JSON. */
  characters: 60_000,
  items: 100,
  nesting: 10,
  /** Of one rule, counting all that it may set off. */
  steps: 2000,
  pool: 30,
  repeats: 20,
  value: 9999,
} as const;

/** The list of the set whose names a blank takes. */
export type Refers = "numbers" | "conditions" | "tables" | "triggers" | "actions";

export type Filling =
  | { readonly kind: "name" | "line" | "prose" | "amount" | "test" | "duration" | "time" | "number" | "flag" }
  | { readonly kind: "lines" | "tags" | "steps" }
  | { readonly kind: "choice"; readonly options: readonly string[] }
  | { readonly kind: "pieces"; readonly of: Piece; readonly one: string };

export type Blank = Filling & {
  /** What stands before it in the editor's sentence. */
  readonly words: string;
  readonly required?: boolean;
  /** The editor shows it even while it is empty. */
  readonly usual?: boolean;
  /** What holds when it is left out, or else an example. */
  readonly hint?: string;
  readonly refers?: Refers;
};

export type Piece = Readonly<Record<string, Blank>>;

type Plain = Exclude<Filling, { kind: "choice" | "pieces" }>["kind"];

const may = (kind: Plain, words: string, hint?: string): Blank => ({ kind, words, hint });
const usual = (blank: Blank): Blank => ({ ...blank, usual: true });
const must = (kind: Plain, words: string, hint?: string): Blank => ({ kind, words, hint, required: true });
const one = (refers: Refers, words: string): Blank => ({ ...must("line", words), refers });
const oneOf = (words: string, ...options: string[]): Blank => ({ kind: "choice", words, options });
const many = (words: string, one: string, of: Piece): Blank => ({ kind: "pieces", words, one, of });

const label = may("line", "shown as");
const whose = oneOf("for", "character", "party");
const players = oneOf("to players it is", "open", "felt", "hidden");
const touches = may("tags", "touches on");
const headings = may("lines", "in spreadsheets also headed", "SAN, Sanity points");
const text = usual(may("prose", "reads"));
const keptAs = may("name", "and call the result", "result");
const outcomes = { pass: usual(may("steps", "on a pass")), fail: usual(may("steps", "on a failure")) };
const modifiers = many("modifiers", "modifier", {
  by: must("amount", "Add", "-1"),
  to: must("line", "to", "checks"),
});

/** In the order in which a step's keys are tried, to tell which it is. */
export const STEPS: Readonly<Record<Verb, Piece>> = {
  check: {
    check: must("line", "Make a check called", "Nerve"),
    roll: must("amount", "rolling", "d20"),
    plus: may("amount", "plus"),
    needs: must("line", "which needs", "at least 12"),
    as: keptAs,
    ...outcomes,
  },
  save: {
    save: must("line", "Make the game's save or check", "will"),
    dc: usual(may("amount", "against", "15")),
    ...outcomes,
  },
  pool: {
    pool: must("amount", "Roll a pool of dice, as many as", "3"),
    sides: usual(may("number", "with sides", "6")),
    hits: must("amount", "counting those that show", "5-6"),
    needs: may("line", "which needs", "at least 1"),
    as: keptAs,
    ...outcomes,
  },
  table: {
    table: one("tables", "Roll on the table"),
    plus: may("amount", "plus"),
    with: may("amount", "read with the roll"),
    do: may("steps", "and for any row"),
  },
  roll: { roll: must("amount", "Roll or work out", "1d6"), as: must("name", "and call it", "result") },
  gain: { gain: one("numbers", "Raise"), by: usual(may("amount", "by", "1")), as: keptAs },
  lose: { lose: one("numbers", "Lower"), by: usual(may("amount", "by", "1")), as: keptAs },
  change: { change: one("numbers", "Raise or lower"), by: must("amount", "by") },
  set: { set: one("numbers", "Set"), to: must("amount", "to", "0") },
  give: { give: one("conditions", "Give the condition"), for: usual(may("duration", "for", "until ended")) },
  end: { end: one("conditions", "End the condition") },
  start: { start: one("triggers", "Start the trigger"), after: may("duration", "first after", "1d3 days") },
  stop: { stop: one("triggers", "Stop the trigger") },
  out: { out: must("name", "Take them out of play as", "lost") },
  damage: { damage: must("amount", "Deal damage of", "1d6") },
  say: { say: must("prose", "Write in the journal", "{name} hears it again.") },
  ask: {
    ask: must("line", "Ask the GM"),
    yes: usual(may("steps", "on yes")),
    no: usual(may("steps", "on no")),
  },
  each: { each: { ...oneOf("For", "everyone", "others"), required: true }, do: usual(may("steps", "do")) },
  repeat: { repeat: must("amount", "Repeat, as many times as", "2"), do: usual(may("steps", "do")) },
  run: { run: one("actions", "Do the steps of the action") },
  if: {
    if: must("test", "If", "stress at least 5"),
    do: usual(may("steps", "then")),
    else: may("steps", "otherwise"),
  },
};

export const VERBS = Object.keys(STEPS) as Verb[];

/** The blanks of a step. Any step may be given an `if`. */
export function blanksOf(verb: Verb): Piece {
  return verb === "if" ? STEPS.if : { ...STEPS[verb], if: may("test", "but only if") };
}

export function verbOf(step: object): Verb | undefined {
  return VERBS.find((verb) => verb in step);
}

export const RULE_SET: Piece = {
  name: must("line", "These rules are called"),
  about: usual(may("prose", "In short")),
  scores: many("Scores", "score", {
    name: must("name", "Each character has the score"),
    label,
    start: usual(may("amount", "which starts at", "0")),
    min: may("number", "from", "-999"),
    max: may("amount", "up to", "999"),
    headings,
  }),
  tracks: many("Tracks", "track", {
    name: must("name", "The track"),
    label,
    for: whose,
    min: usual(may("number", "runs from", "0")),
    max: usual(may("amount", "to", "999")),
    start: may("amount", "and starts at"),
    worse: oneOf("it is worse when", "higher", "lower"),
    drawn: usual(oneOf("drawn as", "meter", "boxes", "clock", "none")),
    players: usual(players),
    headings,
    stages: usual(
      many("stages", "stage", {
        at: must("amount", "From"),
        name: must("line", "it is called"),
        text,
        conditions: { ...may("lines", "brings the conditions"), refers: "conditions" },
        out: may("name", "takes them out of play as", "lost"),
        touches,
        modifiers,
        do: may("steps", "on reaching it"),
      }),
    ),
  }),
  conditions: many("Conditions", "condition", {
    name: must("name", "The condition"),
    label,
    text,
    helpless: may("flag", "keeps them from acting"),
    players,
    touches,
    modifiers,
    afterwards: may("steps", "when its time runs out"),
  }),
  actions: many("Actions", "action", {
    name: must("name", "The action"),
    label: usual(may("line", "with the button")),
    help: may("prose", "explained as"),
    for: whose,
    secret: may("flag", "is done in secret"),
    takes: may("duration", "takes", "1 hour"),
    inputs: many("asks for", "input", {
      name: must("name", "Ask for"),
      label,
      type: usual(oneOf("as", "number", "dice", "duration", "choice", "yes-no")),
      options: may("lines", "among", "short, long"),
      default: usual(may("amount", "usually")),
      min: may("number", "from"),
      max: may("number", "up to"),
    }),
    refuse: many("refusals", "refusal", {
      if: must("test", "Refuse if", "has infected"),
      because: must("line", "saying"),
    }),
    do: usual(may("steps", "does")),
  }),
  triggers: many("Triggers", "trigger", {
    name: must("name", "The trigger"),
    label,
    for: whose,
    when: usual({ ...oneOf("fires on", "rest", "enter", "leave", "join", "hurt"), hint: "the clock" }),
    every: usual(may("duration", "or every")),
    after: may("duration", "first after", "1d3 days"),
    at: may("time", "daily at", "midnight"),
    place: may("line", "only in the place"),
    waits: may("flag", "waits until a step starts it"),
    if: may("test", "but only if"),
    do: usual(may("steps", "does")),
  }),
  tables: many("Tables", "table", {
    name: must("name", "The table"),
    label,
    roll: must("line", "is rolled with", "1d6"),
    rows: {
      ...many("rows", "row", {
        on: must("amount", "On", "1-3"),
        title: usual(may("line", "comes")),
        text,
        touches,
        do: may("steps", "and then"),
      }),
      required: true,
    },
  }),
};
