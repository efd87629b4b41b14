import { KeyRound, Route } from "lucide-react";
import { type ReactElement, useState } from "react";
import { listed } from "../../../../engine/words.js";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import type { Point } from "../../../../games/break/site/point.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";
import { Badges, MapKey } from "../map/Badges.js";
import { Pin, PointMap } from "../map/PointMap.js";
import { taskStep } from "./Rite.js";

/** A click on a linked point moves the party. Any other point opens to be read. */
export function PartyMap({ picture, place }: PlaceProps<SitePicture>): ReactElement {
  const { run, openTool } = useTable();
  const { points, token, visited, strays } = picture;
  // A point that was opened closes again when the party moves.
  const [opened, open] = useState<{ name: string; token?: string }>();
  const [glanced, glance] = useState<string>();
  const pointCalled = (wanted?: string): Point | undefined => points.find(({ name }) => name === wanted);
  const ways = pointCalled(token)?.links ?? [];
  const chosen = opened?.token === token ? opened?.name : undefined;
  const shown = pointCalled(glanced) ?? pointCalled(chosen) ?? pointCalled(token ?? picture.entrance);

  const pin = ({ name, danger }: Point): ReactElement => {
    const isWay = ways.includes(name);
    const strayed = strays.filter(({ point }) => point === name).map((stray) => stray.name);
    const press = (): void => {
      glance(undefined);
      open(isWay || name === token ? undefined : { name, token });
      if (isWay) run({ do: "site.move", to: name, place: place.name });
    };
    return (
      <Pin
        name={name}
        face={danger}
        visited={visited.includes(name)}
        token={name === token}
        className={isWay ? "way" : name === chosen ? "chosen" : undefined}
        aria-label={isWay ? `Move to ${name}` : name}
        aria-current={name === token ? "location" : undefined}
        title={isWay ? `Move to ${name}` : name}
        onClick={press}
        onPointerEnter={() => glance(name)}
        onPointerLeave={() => glance(undefined)}
        onFocus={() => glance(name)}
        onBlur={() => glance(undefined)}
      >
        <Badges name={name} site={picture} />
        {strayed.length > 0 && <span className="stray">{listed(strayed)}</span>}
      </Pin>
    );
  };

  return (
    <div className="party-map">
      <PointMap label={`Map of ${place.name}`} points={points} from={token} pin={pin} />
      {shown && <PointNotes point={shown} picture={picture} place={place} />}
      <div className="row no-print">
        <div className="grow">
          <MapKey />
        </div>
        <Button small look="ghost" icon={Route} onClick={() => openTool("site-map", place.name)}>
          Edit the map
        </Button>
      </div>
    </div>
  );
}

function PointNotes({
  point,
  picture,
  place,
}: PlaceProps<SitePicture> & { readonly point: Point }): ReactElement {
  const { run } = useTable();
  const { name, danger, notes } = point;
  const { token, ghost, haunt } = picture;
  const canBeDone = name === token && (haunt.state === "haunting" || haunt.state === "placated");
  const tasks = canBeDone ? ghost.tasks.filter((task) => task.point === name && !task.done) : [];
  return (
    <div className="point-notes">
      <p aria-live="polite">
        <b>{name}</b>{" "}
        <span className="muted small">
          danger {danger}
          {!picture.visited.includes(name) && ", not visited"}
        </span>{" "}
        {notes}
      </p>
      <div className="row no-print">
        {tasks.map((task) => (
          <Button
            key={ghost.tasks.indexOf(task)}
            small
            icon={KeyRound}
            title="Mark this task of the rite as done"
            onClick={() => run(taskStep(task, picture, place.name))}
          >
            {task.task}
          </Button>
        ))}
        {token && name !== token && !point.links.includes(token) && (
          <Button
            small
            title="It does not count as a move, and brings no haunting"
            onClick={() => run({ do: "site.put", point: name, place: place.name })}
          >
            Put the party here
          </Button>
        )}
      </div>
    </div>
  );
}
