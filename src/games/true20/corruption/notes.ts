import { type Character, type Note, type NoteButton, type Place, signed } from "../../../engine/index.js";
import { maximumConviction } from "../conviction/points.js";
import { hero } from "../hero/hero.js";
import {
  CORRUPTION,
  corruptItems,
  corruptionInUse,
  corruptionOf,
  corruptPlace,
  effectiveCorruption,
  MAD,
  soul,
} from "./corruption.js";

const CORRUPT_HERE = "Using a power, killing or following a vice";

function scoreNote(character: Character): Note {
  const who = character.name;
  const score = effectiveCorruption(character);
  const { embraced, redeeming } = character.get(soul);
  if (embraced) {
    return {
      title: "Corruption embraced",
      text: `No penalty from it. Only a healer who has embraced it too can Cure them. Their powers use ${signed(score)} as the key ability, and it adds to saves against more.`,
    };
  }
  if (character.status === MAD.id) {
    const buttons = [{ label: "Lift madness", step: { do: "corruption.restore", who } }];
    return { title: "Mad", text: "Wholly given over to their vice.", pressing: true, buttons };
  }
  const { vice } = character.get(hero);
  const redeem: NoteButton = {
    label: redeeming ? "Pause redemption" : "Seek redemption",
    step: { do: "corruption.redeem", who, stop: redeeming },
  };
  return {
    title: "Corrupted",
    text: `${signed(-score)} Constitution and Wisdom: sickly, hungry, angry and mistrustful. Any chance to follow their vice${vice ? ` (${vice})` : ""} takes a Will save of ${10 + score} to resist.`,
    buttons: [
      { label: "Tempt", step: { do: "corruption.tempt", who } },
      ...(maximumConviction(character) ? [redeem] : []),
    ],
  };
}

export function corruptionNotes(character: Character): Note[] {
  if (!character.campaign.houseRule(corruptionInUse)) return [];
  const items = character.get(corruptItems).items.map(({ name, corruption }) => ({
    title: name,
    text: `A corrupt item (${corruption}). ${CORRUPT_HERE} while touching it is a corrupt act.`,
    buttons: [{ label: "Corrupt act", step: { do: "corruption.act", who: character.name } }],
  }));
  return [...(corruptionOf(character) ? [scoreNote(character)] : []), ...items].map((note) => ({
    ...note,
    track: CORRUPTION,
  }));
}

export function corruptPlaceNotes(place: Place): Note[] {
  const { corruption } = place.get(corruptPlace);
  if (!corruption || !place.campaign.houseRule(corruptionInUse)) return [];
  const text = `The corrupt add up to ${corruption} to their score here, but no more than they have. ${CORRUPT_HERE} here is a corrupt act.`;
  return [{ title: `Corrupt place (${corruption})`, text, pressing: true }];
}
