import { DoorOpen, Feather, LogOut, Pencil, Plus } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent, useState } from "react";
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

/**
 * What is under way, and the place. It follows most of the party, unless the GM has turned to another place since they
 * moved, or has led someone into the one they turned to.
 */
export function Stage(): ReactElement {
  const { view, openForm, openTool, turnedTo } = useTable();
  const { places } = view;
  const situation = JSON.stringify([places.length, places.map(({ present }) => present)]);
  const [turned, setTurned] = useState<{ id: number; situation: string; present?: readonly string[] }>();
  const turnTo = (id: number): void =>
    setTurned({ id, situation, present: places.find((each) => each.id === id)?.present });
  const follow = useEffectEvent((id: number | undefined) => id !== undefined && turnTo(id));
  useEffect(() => void follow(turnedTo?.place), [turnedTo]);
  const [atFirst] = useState(places.length);
  const fullest = places
    .filter(({ present }) => present.length)
    .sort((a, b) => b.present.length - a.present.length)[0];
  const wanted = places.find(({ id }) => id === turned?.id);
  const newest = places.length > atFirst ? places.at(-1) : places[0];
  const isEntered = wanted?.present.some((name) => !turned?.present?.includes(name));
  const place = ((turned?.situation === situation || isEntered) && wanted) || fullest || wanted || newest;
  const add = (): void => openForm({ do: "place.add" });
  useKeys({ p: add });
  // The story's bar and what is due now stand above all that is under way.
  const { pages, timetable, ...underWay } = view.pictures;
  return (
    <div className="stage">
      <Pictures pictures={{ pages, timetable, ...underWay }} by={SCREENS.panels} props={{}} />
      <nav className="places no-print" aria-label="Places">
        {places.map(({ id, name, present }) => (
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

function PlacePanel({ place }: { readonly place: PlaceView }): ReactElement {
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
