import { lazy, type ReactElement, Suspense } from "react";

function AsTyped({ text }: { readonly text: string }): ReactElement {
  return <p className="aloud">{text}</p>;
}

// A phone may lose the network at any moment.
const Markdown = lazy<typeof AsTyped>(() => import("../ui/Markdown.js").catch(() => ({ default: AsTyped })));

/** The GM's Markdown. Its reader is fetched when there is first something to read, to keep the page small. */
export function Words({ text }: { readonly text: string }): ReactElement {
  return (
    <Suspense fallback={<AsTyped text={text} />}>
      <Markdown text={text} />
    </Suspense>
  );
}
