import { parts } from "../engine/parts.js";
import { timerKinds } from "../engine/timers.js";
import type { Track } from "../engine/tracks.js";
import type { CharacterState, Holdings, PlaceState, World } from "../engine/world.js";

export type Knows = (track: Track | undefined) => boolean;

function knownHoldings(holdings: Holdings, knows: Knows): Holdings {
  return {
    parts: Object.fromEntries(Object.entries(holdings.parts).filter(([id]) => knows(parts.get(id).track))),
    timers: holdings.timers.filter(({ kind }) => knows(timerKinds.get(kind).track)),
  };
}

/** A world built up from nothing, with one character, the place they stand in, and only the tracks they know. */
export function worldKnownTo(
  world: World,
  { id, name, status, place, ...own }: CharacterState,
  knows: Knows,
): World {
  const here: PlaceState | undefined = place === null ? undefined : world.places[place];
  return {
    game: world.game,
    now: world.now,
    houseRules: world.houseRules,
    nextId: 0,
    ...knownHoldings(world, knows),
    characters: { [id]: { id, name, status, place, ...knownHoldings(own, knows) } },
    places: here ? { [here.id]: { id: here.id, name: here.name, ...knownHoldings(here, knows) } } : {},
  };
}
