import type { Character, Note, NoteButton, Place } from "../../../engine/index.js";
import { maximumConviction } from "../conviction/points.js";
import { hero } from "../hero/hero.js";
import {
  CORRUPTION,
  corruptItems,
  corruptionInUse,
  corruptionOf,
  corruptPlace,
  MAD,
  soul,
} from "./corruption.js";

const CORRUPT_HERE = "Using a power, killing or following a vice";

/** It names no number, because a player who only feels Corruption reads it too. */
function scoreNote(character: Character): Note {
  const who = character.name;
  const { embraced, redeeming } = character.get(soul);
  if (embraced) {
    return {
      title: "Corruption embraced",
      text: "No penalty from it. Only a healer who has embraced it too can Cure them. It is the key ability of their powers, and adds to saves against more.",
    };
  }
  const embrace = { label: "Embrace it", step: { do: "corruption.embrace", who } };
  if (character.status === MAD.id) {
    const buttons = [{ label: "Lift madness", step: { do: "corruption.restore", who } }, embrace];
    return { title: "Mad", text: "Wholly given over to their vice.", pressing: true, buttons };
  }
  const { vice } = character.get(hero);
  const redeem: NoteButton = {
    label: redeeming ? "Pause redemption" : "Seek redemption",
    step: { do: "corruption.redeem", who, stop: redeeming },
  };
  return {
    title: "Corrupted",
    text: `Weaker in Constitution and Wisdom: sickly, hungry, angry and mistrustful. Any chance to follow their vice${vice ? ` (${vice})` : ""} takes a Will save to resist.`,
    buttons: [
      { label: "Tempt", step: { do: "corruption.tempt", who } },
      ...(maximumConviction(character) ? [redeem] : []),
      embrace,
    ],
  };
}

export function corruptionNotes(character: Character): Note[] {
  if (!character.campaign.houseRule(corruptionInUse)) return [];
  const items = character.get(corruptItems).items.map(({ name, corruption }) => ({
    title: name,
    text: `A corrupt item (${corruption}). ${CORRUPT_HERE} while touching it is a corrupt act.`,
    buttons: [
      { label: "Corrupt act", step: { do: "corruption.act", who: character.name } },
      { label: "Let go of it", step: { do: "corruption.release", who: character.name, item: name } },
    ],
  }));
  return [...(corruptionOf(character) ? [{ ...scoreNote(character), topic: CORRUPTION }] : []), ...items];
}

export function corruptPlaceNotes(place: Place): Note[] {
  const { corruption } = place.get(corruptPlace);
  if (!corruption || !place.campaign.houseRule(corruptionInUse)) return [];
  const text = `The corrupt add up to ${corruption} to their score here, but no more than they have. ${CORRUPT_HERE} here is a corrupt act.`;
  return [{ title: `Corrupt place (${corruption})`, text, pressing: true }];
}
