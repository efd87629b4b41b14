import type { Rulebook } from "../engine/rulebook.js";
import type { Topic } from "../engine/topics.js";
import type { CharacterState, Holdings, PlaceState, World } from "../engine/world.js";
import { rulebookOf } from "../games/index.js";

export type Knows = (topic: Topic | undefined) => boolean;

function knownHoldings(rulebook: Rulebook, holdings: Holdings, knows: Knows): Holdings {
  return {
    parts: Object.fromEntries(
      Object.entries(holdings.parts).filter(([id]) => knows(rulebook.part(id).topic)),
    ),
    timers: holdings.timers.filter(({ kind }) => knows(rulebook.timerKind(kind).topic)),
  };
}

/** A world built up from nothing, with one character, the place they stand in, and only the topics they know. */
export function worldKnownTo(
  world: World,
  { id, name, status, place, ...own }: CharacterState,
  knows: Knows,
): World {
  const rulebook = rulebookOf(world);
  const here: PlaceState | undefined = place === null ? undefined : world.places[place];
  return {
    game: world.game,
    now: world.now,
    houseRules: world.houseRules,
    nextId: 0,
    ...knownHoldings(rulebook, world, knows),
    characters: { [id]: { id, name, status, place, ...knownHoldings(rulebook, own, knows) } },
    places: here
      ? { [here.id]: { id: here.id, name: here.name, ...knownHoldings(rulebook, here, knows) } }
      : {},
  };
}
