import { lazy, type ReactElement, Suspense } from "react";

const Markdown = lazy(() => import("../ui/Markdown.js"));

/** The GM's Markdown. Its reader is fetched when there is first something to read, to keep the page small. */
export function Words({ text }: { readonly text: string }): ReactElement {
  return (
    <Suspense fallback={<p className="aloud">{text}</p>}>
      <Markdown text={text} />
    </Suspense>
  );
}
