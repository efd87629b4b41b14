import { scenarioSchema } from "../scenario/schema.js";

export function schemaCommand(): void {
  console.log(JSON.stringify(scenarioSchema()));
}
