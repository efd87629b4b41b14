import type { ReactElement } from "react";
import { titleOf } from "../../../../engine/words.js";
import type { Omen } from "../../../../games/break/site/ghost.js";

export function Omens({
  omens,
  next,
}: {
  readonly omens: readonly Omen[];
  readonly next?: number;
}): ReactElement {
  // A tag that they all share says nothing of any one.
  const isTelling = (tag: Omen["tags"][number]): boolean => omens.some(({ tags }) => !tags.includes(tag));
  return (
    <ol className="plain omens" aria-label="Omens">
      {[...omens.entries()].map(([turn, { text, hint, tags }]) => (
        <li key={turn} aria-current={turn === next}>
          <span className="aloud">{text}</span>
          {[turn === next && "Next", hint && "Hint", ...tags.filter(isTelling).map(titleOf)].map(
            (label) =>
              label && (
                <span key={label} className="tag muted">
                  {label}
                </span>
              ),
          )}
        </li>
      ))}
    </ol>
  );
}
