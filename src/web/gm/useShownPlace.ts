import { useEffect, useEffectEvent, useState } from "react";
import type { PlaceView } from "../../views/gm.js";
import { useTable } from "./table.js";

/**
 * The place on the stage. It follows most of the party, unless the GM has turned to another place since they moved, or
 * has led someone into the one they turned to.
 */
export function useShownPlace(): [place: PlaceView | undefined, turnTo: (id: number) => void] {
  const { view, turnedTo } = useTable();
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
  return [place, turnTo];
}
