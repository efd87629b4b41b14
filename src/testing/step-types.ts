import { describeFields } from "../engine/input/field.js";
import { newWorld } from "../engine/world.js";
import { campaignOf, GAMES } from "../games/index.js";

const union = (types) => [...new Set(types)].join(" | ");
const literals = (ids) => union(ids.map((id) => JSON.stringify(id)));

function objectOf(fields) {
  const members = [...new Set(fields.map(({ name }) => name))].map((name) => {
    const types = fields.filter((field) => field.name === name).map(typeOf);
    return `${/^\w+$/.test(name) ? name : JSON.stringify(name)}?: ${union(types)}`;
  });
  return members.length ? `{ ${members.join("; ")} }` : "Nothing";
}

function typeOf(field) {
  return field.nullable ? `${plainTypeOf(field)} | null` : plainTypeOf(field);
}

function plainTypeOf({ kind, fields, item, options, varies, many }) {
  if (kind === "flag") return "boolean";
  if (kind === "text") return "string";
  if (kind === "list") return `List<${typeOf(item)}>`;
  // A group is often filled from stored data, whose choices are plain strings.
  if (kind === "group")
    return fields.length ? objectOf(fields.map((each) => ({ ...each, varies: true }))) : "unknown";
  if (!options) return "Typed";
  const one = varies ? "string" : literals(options.map(({ id }) => id));
  return many ? `Several<${one}>` : one;
}

/** The source of `web/rules/generated.ts`. An action that several games have takes the inputs of them all. */
export function stepTypes() {
  const campaigns = GAMES.map(({ id }) =>
    campaignOf({ ...newWorld(id), houseRules: { powersChecks: true } }),
  );
  const inputs = new Map([
    ["undo", []],
    ["redo", []],
  ]);
  for (const campaign of campaigns) {
    for (const { id, inputs: fields } of campaign.rulebook.actions)
      inputs.set(id, [...(inputs.get(id) ?? []), ...describeFields(fields, campaign)]);
  }
  const lines = [...inputs].map(([id, fields]) => `  "${id}": ${objectOf(fields)};`);
  const mechanics = campaigns.flatMap(({ rulebook }) => rulebook.mechanics);
  const drawing = (picture) =>
    literals(
      mechanics
        .filter((mechanic) => mechanic[picture])
        .map(({ id }) => id)
        .sort(),
    );
  return `// Made from the rules' own definitions by \`npm run manual\`. Edit those, not this.

/** A number, dice, a duration or a time. */
type Typed = string | number;
type List<Item> = readonly Item[];
type Several<Item> = Item | readonly Item[];
type Nothing = Record<never, never>;

/** What each action takes, as a screen sends it. */
export type ActionInputs = {
${lines.sort().join("\n")}
};

/** The mechanics that have each kind of picture. */
export interface Pictured {
${["character", "place", "explored", "campaign"].map((kind) => `  ${kind}: ${drawing(`${kind}Picture`)};`).join("\n")}
}
`;
}
