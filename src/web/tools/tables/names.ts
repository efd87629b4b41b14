import type { LiveView } from "../../../views/live.js";

/** Every table that can be rolled on, the GM's own first. */
export function tableNames({ actions }: LiveView): string[] {
  const field = actions.find(({ id }) => id === "table.roll")?.fields.find(({ name }) => name === "table");
  return field?.kind === "choice" ? field.options.map(({ id }) => id) : [];
}
