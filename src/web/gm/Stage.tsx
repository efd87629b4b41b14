import { Feather, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { listed } from "../../engine/words.js";
import { SCREENS } from "../games/index.js";
import { Pictures } from "../games/Pictures.js";
import { Button } from "../ui/Button.js";
import { PlacePanel } from "./PlacePanel.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";
import { useShownPlace } from "./useShownPlace.js";

/** What is under way, and the place. */
export function Stage(): ReactElement {
  const { view, openForm, openTool } = useTable();
  const [place, turnTo] = useShownPlace();
  const add = (): void => openForm({ do: "place.add" });
  useKeys({ p: add });
  // The story's bar and what is due now stand above all that is under way.
  const { pages, timetable, ...underWay } = view.pictures;
  return (
    <div className="stage">
      <Pictures pictures={{ pages, timetable, ...underWay }} by={SCREENS.panels} props={{}} />
      <nav className="places no-print" aria-label="Places">
        {view.places.map(({ id, name, present }) => (
          <button key={id} type="button" aria-current={id === place?.id} onClick={() => turnTo(id)}>
            {name}
            {present.length > 0 && (
              <span className="count" title={listed(present)}>
                {present.length}
              </span>
            )}
          </button>
        ))}
        <Button small look="ghost" icon={Plus} title="Add a place" shortcut="P" onClick={add}>
          Add a place
        </Button>
      </nav>
      {place ? (
        <PlacePanel key={place.id} place={place} />
      ) : (
        <div className="empty stack">
          <p className="aloud muted">
            The road is empty, so far. Add a crypt, a bog or a house with a past, and lead the party in.
          </p>
          {!view.pictures.adventures.onTable && (
            <p>
              <Button icon={Feather} onClick={() => openTool("prepare")}>
                Write your first scene
              </Button>
            </p>
          )}
        </div>
      )}
    </div>
  );
}
