import { describeFields, type FieldDescription, type Fields } from "../engine/input/field.js";
import { newWorld } from "../engine/world.js";
import { CONTENT_TAGS } from "../games/common/boundaries.js";
import { campaignOf, GAMES } from "../games/index.js";

type Schema = Readonly<Record<string, unknown>>;

const TEXT = { type: ["string", "number"] };

const WORTH_SHARING = 150;

const TEST = { type: "object", minProperties: 1 };

const CONDITION = { ...TEST, additionalProperties: TEST };

const ANY_STEP = {
  scene: { type: "string", description: "Its title, as a scene of an adventure." },
  readAloud: { type: "string", description: "What the GM reads to the table." },
  forGm: { type: "string", description: "The GM's notes on it." },
  times: { type: "integer", minimum: 0, description: "Repeats it." },
  id: { type: "string", description: "Given by Lychgate when the adventure is saved." },
  if: { ...CONDITION, description: "It happens only if this holds." },
  stopIf: {
    ...CONDITION,
    description: "Tested before each of its times. Once it holds, the rest are dropped.",
  },
  only: { ...TEST, description: "Each character is skipped unless their sheet fits this." },
  uses: { type: "integer", minimum: 0, description: "How often it can be done in the whole adventure." },
  touches: {
    type: ["array", "string"],
    items: { enum: CONTENT_TAGS },
    description: "What in it a table may have a line or a veil for.",
  },
  weight: { type: "integer", minimum: 1, description: "How likely it is, as a way of a fork." },
  dice: { type: ["array", "integer"], description: "The faces that are rolled, in order." },
  expect: { type: "object", description: "Fields of each character's sheet that `run` must then find." },
  refused: { type: "boolean", description: "Whether `run` must find the step refused." },
};

/** A JSON Schema for scenario files, made from the definitions of the actions. It knows only the usual spellings. */
function scenarioSchema(): Schema {
  const shared = new Shared();
  const ofGames = GAMES.map(({ id }) => definitionsFor(id, shared));
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Lychgate scenario",
    type: "object",
    required: ["game"],
    additionalProperties: false,
    properties: {
      $schema: { type: "string" },
      name: TEXT,
      description: { type: "string" },
      game: { enum: GAMES.map(({ id }) => id) },
      options: { type: "object", description: "House rules." },
      rules: {
        type: "array",
        description: "Rule sets: the name of one that ships, or a whole set.",
        items: { anyOf: [{ type: "string" }, { $ref: "rule-set.schema.json" }] },
      },
      tables: { type: "array", description: "The GM's own random tables." },
      party: { type: "array", description: "The characters." },
      places: { type: "array", description: "Where they can go." },
      pages: { type: "array", description: "People, clues, handouts and notes." },
      steps: { type: "array", description: "What happens, in order." },
      ask: { type: "array", description: "The sheet fields to forecast." },
    },
    // Rule sets bring fields and actions of their own.
    if: { required: ["rules"] },
    else: { allOf: GAMES.map(({ id }) => when("game", id, { $ref: `#/definitions/${id}` })) },
    definitions: Object.assign({}, ...ofGames, shared.definitions),
  };
}

/** The schema with a line for each definition, so that a change to one action is a change to one line. */
export function scenarioSchemaText(): string {
  const lines = (record: unknown, indent: string): string =>
    Object.entries(record as Schema)
      .map(([key, value]) => `${indent}"${key}": ${JSON.stringify(value)}`)
      .join(",\n");
  const { definitions, ...outline } = scenarioSchema();
  return `{\n${lines(outline, "  ")},\n  "definitions": {\n${lines(definitions, "    ")}\n  }\n}\n`;
}

/** Games have most actions in common, and actions many fields. Each that is long is written once. */
class Shared {
  readonly definitions: Record<string, Schema> = {};

  refer(stem: string, schema: Schema): Schema {
    const text = JSON.stringify(schema);
    if (text.length < WORTH_SHARING) return schema;
    let name = stem;
    for (let n = 2; JSON.stringify(this.definitions[name] ?? schema) !== text; n++) name = `${stem}.${n}`;
    this.definitions[name] = schema;
    return { $ref: `#/definitions/${name}` };
  }
}

function definitionsFor(game: string, shared: Shared): Schema {
  const overlays = GAMES.flatMap(({ overlay }) => (overlay?.when ? [[overlay.when.id, true]] : []));
  const campaign = campaignOf({ ...newWorld(game), houseRules: Object.fromEntries(overlays) });
  const { rulebook } = campaign;
  const record = (fields: Fields, more?: Schema): Schema =>
    recordOf(describeFields(fields, campaign), shared, more);
  const inputsOf = (id: string): Schema => record(rulebook.action(id).inputs);
  const steps = { type: "array", items: { $ref: `#/definitions/${game}.step` } };
  const own = Object.fromEntries(["do", "else", ...Object.keys(ANY_STEP)].map((key) => [key, true]));
  return {
    [game]: {
      type: "object",
      properties: {
        options: inputsOf("rules.set"),
        tables: { type: "array", items: inputsOf("table.save") },
        party: { type: "array", items: inputsOf("character.add") },
        places: { type: "array", items: inputsOf("place.add") },
        pages: { type: "array", items: inputsOf("page.save") },
        steps,
        ask: { type: "array", items: { enum: Object.keys(rulebook.sheetFields) } },
      },
    },
    [`${game}.step`]: {
      type: "object",
      properties: {
        ...ANY_STEP,
        steps,
        oneOf: steps,
        else: steps,
        do: { enum: [...rulebook.actions.map(({ id }) => id), "undo", "redo"] },
      },
      anyOf: [{ required: ["do"] }, { required: ["steps"] }, { required: ["oneOf"] }],
      allOf: rulebook.actions.map(({ id, help, inputs }) =>
        when("do", id, shared.refer(`do.${id}`, { description: help, ...record(inputs, own) })),
      ),
    },
  };
}

function when(key: string, value: string, schema: Schema): Schema {
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's own keyword
  return { if: { properties: { [key]: { const: value } }, required: [key] }, then: schema };
}

function recordOf(fields: readonly FieldDescription[], shared: Shared, more: Schema = {}): Schema {
  return {
    type: "object",
    properties: {
      ...Object.fromEntries(
        fields.map((field) => [field.name, shared.refer(`field.${field.name}`, schemaOf(field, shared))]),
      ),
      ...more,
    },
    required: fields
      .filter(({ optional, initial }) => !optional && initial === undefined)
      .map(({ name }) => name),
    additionalProperties: false,
  };
}

function schemaOf(field: FieldDescription, shared: Shared): Schema {
  const { label, help, initial, nullable } = field;
  const value = shapeOf(field, shared);
  return {
    description: help ? `${label}. ${help}` : label,
    default: initial,
    ...(nullable ? { anyOf: [value, { enum: [null, "none"] }] } : value),
  };
}

function shapeOf(field: FieldDescription, shared: Shared): Schema {
  switch (field.kind) {
    case "number":
      return {
        type: field.fractions ? ["number", "string"] : "integer",
        minimum: field.min,
        maximum: field.max,
      };
    case "flag":
      return { type: "boolean" };
    case "choice":
    case "character":
    case "place": {
      const ids = field.options.flatMap(({ id }) => (/^\d+$/.test(id) ? [id, Number(id)] : [id]));
      const one = field.varies ? { ...TEXT, ...(ids.length && { examples: ids }) } : { enum: ids };
      return field.many ? oneOrMany(one) : one;
    }
    case "group":
      // Some groups may be written as a single value.
      return field.fields.length ? { ...recordOf(field.fields, shared), type: ["object", ...TEXT.type] } : {};
    case "list":
      return oneOrMany(schemaOf(field.item, shared));
    default:
      return TEXT;
  }
}

function oneOrMany(one: Schema): Schema {
  return { anyOf: [{ type: "array", items: one }, one] };
}
