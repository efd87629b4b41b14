import { scenarioSchemaText } from "../scenario/schema.js";

export function schemaCommand(): void {
  process.stdout.write(scenarioSchemaText());
}
