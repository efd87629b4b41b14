import { Feather, Footprints, Ghost, type LucideIcon, Moon, Search, Swords } from "lucide-react";
import type { ReactElement } from "react";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";
import { useKeys } from "../../../gm/useKeys.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";

function outlookOf({ haunt, ghost, rating, nextMoveHaunts }: SitePicture): [LucideIcon, string] {
  switch (haunt.state) {
    case "haunting":
      return nextMoveHaunts ? [Ghost, "The next move haunts"] : [Moon, "The next move is quiet"];
    case "placated":
      return [Moon, "Quiet, until the ghost is provoked"];
    case "manifested":
      return [Swords, `${ghost.name} fights: ${rating}`];
    case "gone":
      return [Feather, "The site is at peace"];
  }
}

/** Whether a haunting is due, and the other ways to bring one on. */
export function NextMove({ picture, place: { name: place } }: PlaceProps<SitePicture>): ReactElement {
  const { run, openForm, selected } = useTable();
  const { state } = picture.haunt;
  const [Icon, outlook] = outlookOf(picture);
  const isAbroad = state === "haunting" || state === "placated";
  const isOnPaper = !picture.points.length;
  const move = (): void => run({ do: "site.move", place });
  const linger = (): void => run({ do: "site.linger", place });
  const provoke = (): void => openForm({ do: "site.provoke", who: selected[0], place });
  useKeys(isAbroad ? { "Shift+l": linger, "Shift+p": provoke, ...(isOnPaper && { "Shift+m": move }) } : {});
  return (
    <div className={`row next-move ${picture.nextMoveHaunts || state === "manifested" ? "due" : ""}`}>
      <Icon aria-hidden />
      <p className="grow" role="status">
        {outlook}
      </p>
      <div className="row no-print">
        {isAbroad && isOnPaper && (
          <Button look="primary" icon={Footprints} title="To another point" shortcut="Shift+M" onClick={move}>
            Move on
          </Button>
        )}
        {isAbroad && (
          <>
            <Button icon={Search} title="Linger or investigate" shortcut="Shift+L" onClick={linger}>
              Linger
            </Button>
            <Button icon={Ghost} title="Someone angers the ghost" shortcut="Shift+P" onClick={provoke}>
              Provoke
            </Button>
          </>
        )}
        {state === "manifested" && (
          <Button look="primary" title="It is exorcised" onClick={() => run({ do: "site.exorcise", place })}>
            It is beaten
          </Button>
        )}
      </div>
      {state === "manifested" && picture.ghost.adversary?.entry && (
        <p className="adversary">{picture.ghost.adversary.entry}</p>
      )}
    </div>
  );
}
