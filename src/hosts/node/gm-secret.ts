import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { explainingStorage } from "../../store/errors.js";
import { newKey } from "../../store/keys.js";

/** Kept beside the campaigns, so that the GM's open tabs outlive a restart. */
export function gmSecretIn(folder: string): string {
  const path = join(folder, "gm-secret");
  return explainingStorage(folder, () => {
    const kept = existsSync(path) ? readFileSync(path, "utf8").trim() : "";
    if (kept) return kept;
    const secret = newKey();
    writeFileSync(path, secret, { mode: 0o600 });
    return secret;
  });
}
