import { DoorOpen, KeyRound, Skull } from "lucide-react";
import type { ReactElement } from "react";
import type { SitePicture } from "../../../../games/break/site/picture.js";

interface BadgesProps {
  readonly name: string;
  readonly site: Pick<SitePicture, "entrance" | "depths" | "ghost">;
}

/** Beside a point's disc: what it is to the site, and to the rite. */
export function Badges({ name, site: { entrance, depths, ghost } }: BadgesProps): ReactElement {
  const hasTask = ghost.tasks.some(({ point, done }) => point === name && !done);
  return (
    <span className="badges">
      {name === entrance && <DoorOpen role="img" aria-label="The entrance" />}
      {name === depths && <Skull role="img" aria-label="The depths" />}
      {hasTask && <KeyRound className="task" role="img" aria-label="A task of the rite" />}
    </span>
  );
}

export function MapKey(): ReactElement {
  return (
    <p className="site-key" aria-hidden>
      <span>
        <i className="disc">2</i> danger
      </span>
      <span className="visited">
        <i className="disc" /> visited
      </span>
      <span>
        <DoorOpen /> entrance
      </span>
      <span>
        <Skull /> depths
      </span>
      <span>
        <KeyRound /> task
      </span>
    </p>
  );
}
