import { ruleSetSchemaText } from "../games/own/schema.js";
import { scenarioSchemaText } from "../scenario/schema.js";

export function schemaCommand({ rules }: { readonly rules?: boolean }): void {
  process.stdout.write(rules ? ruleSetSchemaText() : scenarioSchemaText());
}
