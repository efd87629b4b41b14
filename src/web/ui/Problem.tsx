import type { ReactElement } from "react";
import { useOutlived } from "../net/contact.js";

/** A message may end with an input's name, as `("dc").`, which is for those who write scenario files. */
const INPUT_NAME = / \("\w+"\)(?=\.$)/;

/** What went wrong, if anything did. Screen readers hear it at once. */
export function Problem({ error }: { readonly error: Error | string | undefined }): ReactElement | null {
  const isOutlived = useOutlived(error);
  if (!error || isOutlived) return null;
  return (
    <p className="problem" role="alert">
      {typeof error === "string" ? error : error.message.replace(INPUT_NAME, "")}
    </p>
  );
}
