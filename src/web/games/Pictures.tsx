import type { ReactElement } from "react";
import type { Pictures as Drawn } from "../../views/pictures.js";
import type { ByMechanic } from "./screens.js";

interface PicturesProps<Rest> {
  readonly pictures: Drawn;
  readonly by: ByMechanic<Rest & { readonly picture: never }>;
  readonly props: Rest;
}

/** Draws each mechanic's picture with that mechanic's component. */
export function Pictures<Rest>({ pictures, by, props }: PicturesProps<Rest>): ReactElement {
  return (
    <>
      {Object.entries(pictures).map(([id, picture]) => {
        const Drawing = by[id];
        return Drawing && <Drawing key={id} {...props} picture={picture as never} />;
      })}
    </>
  );
}
