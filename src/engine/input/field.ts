import type { Campaign } from "../campaign.js";

/** One input of an action. Its parser, its form and its documentation all come from here. */
export interface Field<Value = unknown> extends Wording {
  /** It may be left out, with no `initial` to stand in. */
  readonly optional?: boolean;
  /** `null` is a value, meaning "has none". */
  readonly nullable?: boolean;
  shape(campaign: Campaign): Shape;
  /** Throws `BadInput`. */
  read(raw: unknown, campaign: Campaign): Value;
}

export interface Wording {
  readonly label: string;
  readonly help?: string;
  /** Stands in when the field is left out, written as a person would type it. */
  readonly initial?: unknown;
  /** What a new form holds, for a field that means something else when it is left out. */
  readonly suggested?: unknown;
  /** What else a spreadsheet's column for it may be headed. */
  readonly headings?: readonly string[];
  /** Seldom needed, so a form tucks it away. */
  readonly rare?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

export type InputOf<Inputs extends Fields> = {
  readonly [Name in keyof Inputs]: Inputs[Name] extends Field<infer Value> ? Value : never;
};

export interface Option<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly help?: string;
}

export type Shape =
  | { readonly kind: "number"; readonly min: number; readonly max: number; readonly fractions: boolean }
  | { readonly kind: "dice" | "duration" | "time" | "flag" }
  | { readonly kind: "text"; readonly long: boolean; readonly suggestions: readonly string[] }
  | {
      readonly kind: "choice" | "character" | "place";
      readonly options: readonly Option[];
      readonly many: boolean;
      /** The options depend on the campaign. */
      readonly varies: boolean;
      /** What its options are the names of, if the GM can rename them: "table". */
      readonly names?: string;
    }
  | { readonly kind: "group"; readonly fields: readonly FieldDescription[] }
  | { readonly kind: "list"; readonly item: FieldDescription };

/** A field as plain data. */
export type FieldDescription = Omit<Field, "shape" | "read"> & Shape & { readonly name: string };

export function describeField(name: string, field: Field, campaign: Campaign): FieldDescription {
  const { label, help, initial, suggested, rare, optional, nullable } = field;
  return { name, label, help, initial, suggested, rare, optional, nullable, ...field.shape(campaign) };
}

export function describeFields(fields: Fields, campaign: Campaign): FieldDescription[] {
  return Object.entries(fields).map(([name, field]) => describeField(name, field, campaign));
}

export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return { ...field, optional: true };
}

/** Optional, and with no default, so that a rule can tell that it was left out. */
export function unlessLeftOut<Value>(field: Field<Value>): Field<Value | undefined> {
  return optional({ ...field, initial: undefined });
}

const NONE = /^\s*(none|no|false|[-–—]+)\s*$/i;

/** For a thing that may be absent or taken away: an undead's Constitution, a place's taint. */
export function nullable<Value>(field: Field<Value>): Field<Value | null> {
  return {
    ...field,
    nullable: true,
    read: (raw, campaign) =>
      raw === null || (typeof raw !== "object" && NONE.test(String(raw))) ? null : field.read(raw, campaign),
  };
}
