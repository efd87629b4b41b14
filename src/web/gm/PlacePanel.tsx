import { DoorOpen, LogOut, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { listed } from "../../engine/words.js";
import type { PlaceView } from "../../views/gm.js";
import { SCREENS } from "../games/index.js";
import { Pictures } from "../games/Pictures.js";
import { PagesHere } from "../tools/pages/PagesHere.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { NoteText } from "./Notes.js";
import { Prose } from "./Prose.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";

export function PlacePanel({ place }: { readonly place: PlaceView }): ReactElement {
  const { view, selected, run, openForm } = useTable();
  const chosen = view.characters.filter(({ name, inParty }) =>
    selected.length ? selected.includes(name) : inParty,
  );
  const outside = chosen.filter((each) => each.place !== place.name).map(({ name }) => name);
  const inside = chosen.filter((each) => each.place === place.name).map(({ name }) => name);
  const enter = (): void => run({ do: "enter", place: place.name, who: outside });
  const leave = (): void => run({ do: "leave", who: inside });
  useKeys({ ...(outside.length > 0 && { e: enter }), ...(inside.length > 0 && { l: leave }) });
  return (
    <section className="place stack" aria-label={place.name}>
      <div className="row">
        <div className="grow">
          <h2>{place.name}</h2>
          <p className="muted small">
            {place.present.length ? `Here: ${listed(place.present)}` : "None of the party is here."}
          </p>
        </div>
        <div className="row no-print">
          {outside.length > 0 && (
            <Button
              look="primary"
              icon={DoorOpen}
              title={`Lead in ${listed(outside)}`}
              shortcut="E"
              onClick={enter}
            >
              Enter
            </Button>
          )}
          {inside.length > 0 && (
            <Button icon={LogOut} title={`Lead out ${listed(inside)}`} shortcut="L" onClick={leave}>
              Leave
            </Button>
          )}
          <Button
            look="ghost"
            icon={Pencil}
            label={`Edit ${place.name}`}
            onClick={() => openForm({ do: "place.edit", place: place.name })}
          />
        </div>
      </div>
      {place.description && <Prose text={place.description} />}
      <PagesHere place={place.id} />
      <Pictures pictures={place.pictures} by={SCREENS.places} props={{ place }} />
      {keyed(place.notes, ({ title }) => title).map(([key, note]) => (
        <NoteText key={key} note={note} />
      ))}
    </section>
  );
}
