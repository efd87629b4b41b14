import type { FunctionComponent, ReactElement } from "react";
import type { ByMechanic } from "./screens.js";

interface PicturesProps<Drawn, Rest> {
  readonly pictures: Drawn;
  readonly by: ByMechanic<NoInfer<Drawn>, NoInfer<Rest>>;
  readonly props: Rest;
}

/** Draws each mechanic's picture with that mechanic's component. */
export function Pictures<Drawn extends object, Rest>({
  pictures,
  by,
  props,
}: PicturesProps<Drawn, Rest>): ReactElement {
  // `ByMechanic` has paired each id with its picture, which a loop over ids cannot express.
  const drawings = by as Partial<Record<string, FunctionComponent<Rest & { picture: unknown }>>>;
  return (
    <>
      {Object.entries(pictures).map(([id, picture]) => {
        const Drawing = drawings[id.startsWith("own.") ? "own.*" : id];
        return Drawing && <Drawing key={id} {...props} picture={picture} />;
      })}
    </>
  );
}
