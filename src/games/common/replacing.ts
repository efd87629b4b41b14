import { findNamed, loosely, nullable, optional, text } from "../../engine/index.js";
import { assertNameFree } from "./entries.js";

/** The input of an action that keeps something under a name. */
export const replaces = optional(
  nullable(
    text({
      label: "Replaces",
      help: "The one to change or rename, or none for a new one. Left out, it is any of the same name.",
      rare: true,
    }),
  ),
);

/** The one of `all` that saving under `name` replaces, if any. Throws `BadInput` if it would overwrite another. */
export function replacedAmong<Item extends { readonly name: string }>(
  all: readonly Item[],
  name: string,
  wanted: string | null | undefined,
): Item | undefined {
  if (wanted === undefined) return all.find((each) => loosely(each.name) === loosely(name));
  const replaced = wanted === null ? undefined : findNamed(all, wanted, "name", (each) => [each.name]);
  assertNameFree(
    name,
    all.filter((each) => each !== replaced),
  );
  return replaced;
}
