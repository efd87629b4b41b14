import { Fragment, type ReactElement } from "react";

/** Headed lines about a ghost. One with no text is left out. */
export function Facts({
  facts,
}: {
  readonly facts: Readonly<Record<string, string | undefined>>;
}): ReactElement {
  return (
    <dl className="ghost-facts">
      {Object.entries(facts).map(
        ([heading, text]) =>
          text && (
            <Fragment key={heading}>
              <dt className="eyebrow">{heading}</dt>
              <dd>{text}</dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
