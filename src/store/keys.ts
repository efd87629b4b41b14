/** Bytes as text that can stand in an address. */
export function base64Url(bytes: Uint8Array): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** A key that nobody can guess. `crypto.randomUUID` is missing from a site served over plain http. */
export function newKey(): string {
  return base64Url(crypto.getRandomValues(new Uint8Array(16)));
}
