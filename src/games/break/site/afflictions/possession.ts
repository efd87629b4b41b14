import {
  type Character,
  characterAction,
  definePart,
  type Note,
  OWN_SHEET,
  refuse,
} from "../../../../engine/index.js";
import { checkUpkeep } from "../../../common/acting.js";
import { befell, relieved } from "./words.js";

export const possession = definePart({
  id: "site.possession",
  topic: OWN_SHEET,
  initial: { possessed: false },
});

export function possess(character: Character): void {
  character.revise(possession, () => ({ possessed: true }));
  character.record(befell, { what: "is possessed, for one action" });
  checkUpkeep(character);
}

export function isPossessed(character: Character): boolean {
  return character.get(possession).possessed;
}

export const release = characterAction({
  id: "site.release",
  label: "End a possession",
  help: "The ghost has had its one action, and departs.",
  inputs: {},
  evenOutOfPlay: true,
  unlisted: true,
  rule(character) {
    if (!isPossessed(character)) refuse(`${character.name} is not possessed.`);
    character.set(possession, possession.initial);
    character.record(relieved, { what: "is let go, with a cackle or a threat" });
  },
});

export function possessionNotes(character: Character): Note[] {
  if (!isPossessed(character)) return [];
  return [
    {
      title: "Possessed",
      text: "The ghost takes one action to hinder the party, such as dousing a torch, and then departs.",
      topic: OWN_SHEET,
      pressing: true,
      buttons: [{ label: "It departs", step: { do: release.id, who: character.name } }],
    },
  ];
}
