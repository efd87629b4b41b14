import {
  type Character,
  characterAction,
  counted,
  definePart,
  type Note,
  number,
  OWN_SHEET,
  type Place,
  type StoredKind,
} from "../../../../engine/index.js";
import { injured } from "../../../common/harm.js";
import { rollOrRemind } from "../charts.js";
import { noSite } from "../site.js";
import { befell, fullStop, relieved } from "./words.js";

export const injuries = definePart({ id: "site.injuries", topic: OWN_SHEET, initial: { light: 0 } });

/** What the site's table made of each light injury, oldest first. */
const injuryWords = definePart<{ words: readonly string[] }>({
  id: "site.injury-words",
  topic: OWN_SHEET,
  initial: { words: [] },
});

export function inflictInjury(character: Character, site: Place): void {
  character.revise(injuries, ({ light }) => ({ light: light + 1 }));
  character.record(befell, { what: "takes a light injury" });
  character.revise(injuryWords, ({ words }) => ({
    words: [...words, rollOrRemind(site, "injuries", character, "A light injury") ?? ""],
  }));
  character.campaign.announce(injured, character);
}

export const setInjuries = characterAction({
  id: "site.injuries",
  label: "Set light injuries",
  help: "Corrects the count of light injuries that hauntings have dealt.",
  inputs: { light: number({ label: "Light injuries", min: 0, max: 99 }) },
  evenOutOfPlay: true,
  unavailable: (campaign) =>
    campaign.characters.some((each) => each.get(injuries).light) ? undefined : noSite(campaign),
  rule(character, { light }) {
    character.set(injuries, { light });
    character.revise(injuryWords, ({ words }) => ({ words: light ? words.slice(-light) : [] }));
    character.record(relieved, { what: `now has ${counted(light, "light injury", "light injuries")}` });
  },
});

export function injuryNotes(character: Character): Note[] {
  const { light } = character.get(injuries);
  if (!light) return [];
  const told = character.get(injuryWords).words.filter(Boolean).map(fullStop);
  const step = { do: setInjuries.id, who: character.name, light: light - 1 };
  return [
    {
      title: counted(light, "light injury", "light injuries"),
      text: told.join(" ") || "Twisted by the ghost's wrath.",
      topic: OWN_SHEET,
      buttons: [{ label: light > 1 ? "The oldest heals" : "It heals", step }],
    },
  ];
}

export const injuriesKinds: readonly StoredKind[] = [injuries, injuryWords];
