import { ACTIVE } from "../engine/world.js";
import { type Handout, handoutOnShow } from "../games/common/pages/handouts.js";
import { onShow } from "../games/common/players.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import type { TrackPicture } from "../games/own/card.js";
import type { PlayersLedger } from "./ledger.js";
import { partyTracks } from "./party-tracks.js";
import { type ExploredPictures, picturesOf } from "./pictures.js";

/** What a TV or a stream shows. */
export interface SharedView {
  readonly campaign: string;
  readonly clock: string;
  readonly onShow: string | null;
  readonly handout: Handout | null;
  readonly tracks: readonly TrackPicture[];
  /** The places where a player's character stands, as far as they have been explored. */
  readonly places: readonly { readonly name: string; readonly pictures: ExploredPictures }[];
}

export function sharedView(ledger: PlayersLedger): SharedView {
  const campaign = campaignOf(ledger.openWorld());
  const { text, map } = campaign.get(onShow);
  return {
    campaign: ledger.settings.name,
    clock: clockReading(campaign),
    onShow: text,
    handout: handoutOnShow(campaign),
    tracks: partyTracks(campaign, ledger.settings),
    places: campaign.places
      .filter((place) => place.id === map || place.present.some(({ status }) => status === ACTIVE.id))
      .map((place) => ({
        name: place.name,
        pictures: picturesOf(campaign.rulebook.mechanics, (mechanic) => mechanic.exploredPicture?.(place)),
      })),
  };
}
