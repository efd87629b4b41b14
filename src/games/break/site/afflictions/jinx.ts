import {
  type Character,
  characterAction,
  characterTimer,
  definePart,
  type Note,
  OWN_SHEET,
  type Place,
  refuse,
  type StoredKind,
  text,
  WEEK,
} from "../../../../engine/index.js";
import { rollOrRemind } from "../charts.js";
import { chosenSite, noSite, siteField } from "../site.js";
import { befell, fullStop, relieved } from "./words.js";

/** The id of the site whose ghost laid the jinx. */
const jinx = definePart<{ site: number | null }>({
  id: "site.jinx",
  topic: OWN_SHEET,
  initial: { site: null },
});

const jinxWords = definePart({ id: "site.jinx-words", topic: OWN_SHEET, initial: { words: "" } });

export const weekAway = characterTimer({
  id: "site.week-away",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: () => ({ text: "The jinx lifts", unless: "they go back to the site" }),
  fire: lift,
});

export function isJinxed(character: Character): boolean {
  return character.get(jinx).site !== null;
}

function lift(character: Character): void {
  character.set(jinx, jinx.initial);
  character.set(jinxWords, jinxWords.initial);
  character.stop(weekAway);
  character.record(relieved, { what: "is free of the jinx" });
}

function lay(character: Character, site: Place): void {
  character.set(jinx, { site: site.id });
  character.record(befell, { what: "is jinxed" });
  if (character.place !== site) character.start(weekAway, null, WEEK);
}

export function inflictJinx(character: Character, site: Place): void {
  if (isJinxed(character)) {
    character.record(befell, { what: "is jinxed already, and cannot take another" });
    return;
  }
  lay(character, site);
  character.revise(jinxWords, () => ({
    words: rollOrRemind(site, "jinxes", character, "A physical jinx") ?? "",
  }));
}

export function liftJinxesOf(site: Place): void {
  for (const character of site.campaign.characters) if (character.get(jinx).site === site.id) lift(character);
}

export function startWeekAway(character: Character, from: Place): void {
  if (character.get(jinx).site === from.id) character.start(weekAway, null, WEEK);
}

export function breakWeekAway(character: Character, to: Place): void {
  if (character.get(jinx).site === to.id) character.stop(weekAway);
}

export const jinxActions = [
  characterAction({
    id: "site.jinx",
    label: "Lay or name a jinx",
    help: "Says what a character's jinx is, and lays it if they had none.",
    inputs: { jinx: text({ label: "The jinx" }), place: siteField },
    unavailable: noSite,
    rule(character, { jinx: words, place }) {
      if (!isJinxed(character)) lay(character, chosenSite(character.campaign, place));
      character.set(jinxWords, { words });
      character.record(befell, { what: `bears this jinx: ${words.replace(/\.$/, "")}` });
    },
  }),
  characterAction({
    id: "site.jinx.lift",
    label: "Lift a jinx",
    help: "Ends a jinx by the GM's say-so.",
    inputs: {},
    evenOutOfPlay: true,
    unavailable: ({ characters }) => (characters.some(isJinxed) ? undefined : "Nobody is jinxed."),
    rule: (character) => (isJinxed(character) ? lift(character) : refuse(`${character.name} is not jinxed.`)),
  }),
];

export function jinxNotes(character: Character): Note[] {
  if (!isJinxed(character)) return [];
  const { words } = character.get(jinxWords);
  const naming = { label: "Name it", step: { do: "site.jinx", who: character.name } };
  const lifting = { label: "Lift it", step: { do: "site.jinx.lift", who: character.name } };
  const ending = "It lifts when the ghost is placated or exorcised, or after a week away.";
  return [
    {
      title: "Jinxed",
      text: words ? `${fullStop(words)} ${ending}` : ending,
      topic: OWN_SHEET,
      pressing: true,
      buttons: words ? [lifting] : [naming, lifting],
    },
  ];
}

export const jinxKinds: readonly StoredKind[] = [jinx, jinxWords, weekAway];
