import type { ReactElement } from "react";
import { Button } from "../ui/Button.js";
import type { Draft } from "./useDraft.js";

/** Beside a form's Save: that it holds unsaved work, and the way to be rid of it. */
export function DraftNotice({
  draft,
}: {
  readonly draft: Pick<Draft<unknown>, "isChanged" | "clashes" | "discard">;
}): ReactElement | false {
  return (
    draft.isChanged && (
      <>
        <span className={`small ${draft.clashes ? "problem" : "muted"}`} role="status">
          {draft.clashes
            ? "Something that you changed has since been changed elsewhere. Saving keeps yours."
            : "Not saved yet"}
        </span>
        <Button look="ghost" onClick={draft.discard}>
          Discard changes
        </Button>
      </>
    )
  );
}
