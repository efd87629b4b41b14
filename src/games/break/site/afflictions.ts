import {
  type Character,
  characterAction,
  characterTimer,
  counted,
  defineEvent,
  definePart,
  type Note,
  type NoteButton,
  number,
  OWN_SHEET,
  type Place,
  refuse,
  text,
  WEEK,
} from "../../../engine/index.js";
import { injured } from "../../common/harm.js";
import { rollOrRemind } from "./charts.js";
import { chosenSite, noSite, siteField } from "./site.js";

/** The id of the site whose ghost laid the jinx. */
const jinx = definePart<{ site: number | null }>({
  id: "site.jinx",
  track: OWN_SHEET,
  initial: { site: null },
});

const jinxWords = definePart({ id: "site.jinx-words", track: OWN_SHEET, initial: { words: "" } });

export const injuries = definePart({ id: "site.injuries", track: OWN_SHEET, initial: { light: 0 } });

/** What the site's table made of each light injury, oldest first. */
const injuryWords = definePart<{ words: readonly string[] }>({
  id: "site.injury-words",
  track: OWN_SHEET,
  initial: { words: [] },
});

const possession = definePart({ id: "site.possession", track: OWN_SHEET, initial: { possessed: false } });

const befell = defineEvent<{ what: string }>({
  id: "site.befell",
  track: OWN_SHEET,
  tone: "harm",
  say: ({ what }, name) => `${name} ${what}.`,
});

const relieved = defineEvent<{ what: string }>({
  id: "site.relieved",
  track: OWN_SHEET,
  tone: "relief",
  say: ({ what }, name) => `${name} ${what}.`,
});

const weekAway = characterTimer({
  id: "site.week-away",
  track: OWN_SHEET,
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

export function inflictInjury(character: Character, site: Place): void {
  character.revise(injuries, ({ light }) => ({ light: light + 1 }));
  character.record(befell, { what: "takes a light injury" });
  character.revise(injuryWords, ({ words }) => ({
    words: [...words, rollOrRemind(site, "injuries", character, "A light injury") ?? ""],
  }));
  character.campaign.announce(injured, character);
}

export function possess(character: Character): void {
  character.revise(possession, () => ({ possessed: true }));
  character.record(befell, { what: "is possessed, for one action" });
}

export const afflictionActions = [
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
  characterAction({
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
  }),
  characterAction({
    id: "site.release",
    label: "End a possession",
    help: "The ghost has had its one action, and departs.",
    inputs: {},
    evenOutOfPlay: true,
    unlisted: true,
    rule(character) {
      if (!character.get(possession).possessed) refuse(`${character.name} is not possessed.`);
      character.set(possession, possession.initial);
      character.record(relieved, { what: "is let go, with a cackle or a threat" });
    },
  }),
];

function fullStop(words: string): string {
  return /[.!?]["”]?$/.test(words) ? words : `${words}.`;
}

export function afflictionNotes(character: Character): Note[] {
  const button = (label: string, id: string, inputs = {}): NoteButton => ({
    label,
    step: { do: id, who: character.name, ...inputs },
  });
  const { words } = character.get(jinxWords);
  const { light } = character.get(injuries);
  const notes: (Note | false)[] = [
    character.get(possession).possessed && {
      title: "Possessed",
      text: "The ghost takes one action to hinder the party, such as dousing a torch, and then departs.",
      pressing: true,
      buttons: [button("It departs", "site.release")],
    },
    isJinxed(character) && {
      title: "Jinxed",
      text: `${words && fullStop(words)} It lifts when the ghost is placated or exorcised, or after a week away.`.trim(),
      pressing: true,
      buttons: [...(words ? [] : [button("Name it", "site.jinx")]), button("Lift it", "site.jinx.lift")],
    },
    light > 0 && {
      title: counted(light, "light injury", "light injuries"),
      text:
        character.get(injuryWords).words.filter(Boolean).map(fullStop).join(" ") ||
        "Twisted by the ghost's wrath.",
      buttons: [button(light > 1 ? "The oldest heals" : "It heals", "site.injuries", { light: light - 1 })],
    },
  ];
  return notes.flatMap((note) => (note ? [{ ...note, track: OWN_SHEET }] : []));
}
