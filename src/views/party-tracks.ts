import type { Campaign } from "../engine/campaign.js";
import type { TrackPicture } from "../games/own/card.js";
import { visibilityOf } from "./secrecy.js";
import type { Settings } from "./settings.js";
import { Veils } from "./veils.js";

/** The party's own tracks that are open to players, as they stand in the players' version of the world. */
export function partyTracks(known: Campaign, settings: Settings): TrackPicture[] {
  const open = known.rulebook.mechanics.filter(
    ({ id, topic }) => id.startsWith("own.") && visibilityOf(settings, topic) === "open",
  );
  return new Veils(known).over(open.flatMap((each) => (each.campaignPicture?.(known) ?? []) as TrackPicture));
}
