import { isRecord } from "../engine/json.js";

/** The value at a dotted path in JSON of any shape. */
export function at(json: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), json);
}

export function textAt(json: unknown, path: string): string {
  const value = at(json, path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function numberAt(json: unknown, path: string): number | undefined {
  const written = textAt(json, path).trim();
  return written && Math.abs(Number(written)) <= Number.MAX_SAFE_INTEGER ? Number(written) : undefined;
}

export function listAt(json: unknown, path: string): unknown[] {
  const value = at(json, path);
  return Array.isArray(value) ? value : [];
}
