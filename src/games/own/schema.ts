import { CONTENT_TAGS } from "../common/boundaries.js";
import { type Blank, blanksOf, LIMITS, type Piece, RULE_SET, VERBS } from "./grammar.js";

type Schema = Readonly<Record<string, unknown>>;

function listOf(items: Schema): Schema {
  return { anyOf: [{ type: "array", maxItems: LIMITS.items, items }, items] };
}

function shapeOf(blank: Blank): Schema {
  switch (blank.kind) {
    case "pieces":
      return listOf(recordOf(blank.of));
    case "steps":
      return { $ref: "#/definitions/steps" };
    case "lines":
      return listOf({ type: ["string", "number"] });
    case "tags":
      return listOf({ enum: CONTENT_TAGS });
    case "choice":
      return { enum: blank.options };
    case "number":
      return { type: "integer" };
    case "flag":
      return { type: "boolean" };
    case "amount":
      return { type: ["string", "integer", "boolean"] };
    default:
      return { type: "string" };
  }
}

function recordOf(piece: Piece, more: Schema = {}): Schema {
  const blanks = Object.entries(piece);
  const described = blanks.map(([key, blank]) => [
    key,
    { description: `${blank.words} …`, ...shapeOf(blank) },
  ]);
  return {
    type: "object",
    required: blanks.flatMap(([key, { required }]) => (required ? key : [])),
    additionalProperties: false,
    properties: { ...more, ...Object.fromEntries(described) },
  };
}

/** A JSON Schema for rule set files. It knows only the usual spellings. */
export function ruleSetSchemaText(): string {
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Lychgate rule set",
    ...recordOf(RULE_SET, { $schema: { type: "string" } }),
    definitions: {
      steps: listOf({ $ref: "#/definitions/step" }),
      step: { anyOf: VERBS.map((verb) => recordOf(blanksOf(verb))) },
    },
  };
  const lines = Object.entries(schema).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
