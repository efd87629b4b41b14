/** `+2`, `+0`, `−3`. */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** `1 point`, `3 points`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `Ada, Bo and Cy`. */
export function listed(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `feet-curl` as `Feet curl`. */
export function titleOf(id: string): string {
  return capitalised(id.replaceAll("-", " "));
}

/** `Feet Curl` as `feet-curl`. */
export function idOf(title: string): string {
  return title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
}

/** Books, phones and word processors all have their own minus sign. */
export function plainMinus(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212\uFE63\uFF0D]/g, "-");
}

/** Text as it was meant: with one kind of line end and of space, and no code fence from a chat or a wiki. */
export function asTyped(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/\p{Zs}/gu, " ")
    .replace(/^```\w*$/gm, "");
}

/** A value as a message quotes it. */
export function quoted(value: unknown): string {
  const text = typeof value === "string" ? value : String(JSON.stringify(value));
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** Keeps words from acting as HTML or SVG. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
