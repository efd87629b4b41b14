import type { ReactElement } from "react";

/** What went wrong, if anything did. Screen readers hear it at once. */
export function Problem({ error }: { readonly error: Error | string | undefined }): ReactElement | null {
  if (!error) return null;
  return (
    <p className="problem" role="alert">
      {typeof error === "string" ? error : error.message}
    </p>
  );
}
