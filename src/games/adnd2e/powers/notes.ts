import type { Character, Note, NoteButton } from "../../../engine/index.js";
import { aligned } from "../../common/alignment.js";
import { changesOf, wordedDetails } from "./changes/change.js";
import { hasUndergone } from "./changes/gain.js";
import { failedChecks, POWERS, stepOf } from "./descent.js";
import { fate, isContact, RESPONSES } from "./fate.js";
import { BEAST, DEMILORD, MEANINGS, MONSTER, TIERS, tierAt } from "./steps.js";

function button(character: Character, label: string, id: string, inputs = {}): NoteButton {
  return { label, step: { do: id, who: character.name, ...inputs } };
}

function footingNote(character: Character): Note | undefined {
  const step = stepOf(character);
  if (step === "pure") {
    const text =
      "Protection from good and its like hold them at bay, and an evil priest can turn them as a paladin.";
    return { title: "Can be repelled and turned", text, topic: POWERS };
  }
  if (step === "unclean" && character.status === "active") {
    return { title: "Warn the player", text: "Further down this road, the character may be lost to them." };
  }
  if (step !== "clean" || !character.get(aligned).alignment.endsWith("E")) return undefined;
  return {
    title: "Evil, yet Clean",
    text: "An evil character who comes from another world starts Unclean.",
    buttons: [button(character, "Start Unclean", "powers.arrive")],
  };
}

function unwrittenNotes(character: Character): Note[] {
  return changesOf(character).flatMap(({ row, title, tier }, index) => {
    if (row || title) return [];
    return {
      title: `A ${tier} change to write`,
      text: "Give it a name, a gift and a curse.",
      pressing: true,
      buttons: [button(character, "Write it", "powers.change", { which: index + 1 })],
    };
  });
}

function fateNote(character: Character): Note | undefined {
  const { becoming, terrorTrack } = character.get(fate);
  const failed = failedChecks(character);
  if (!becoming) {
    if (!failed) return undefined;
    return {
      title: "Fate undecided",
      text: "Choose the creature that this character is turning into, to suit their nature and their sin.",
      pressing: failed === MONSTER,
      buttons: [button(character, "Decide", "powers.fate")],
    };
  }
  const tiersAhead = TIERS.slice(TIERS.indexOf(tierAt(failed + 1)));
  const ahead = terrorTrack
    .filter((each) => (!each.tier || tiersAhead.includes(each.tier)) && !hasUndergone(character, each))
    .map((each) => wordedDetails(character, each).title);
  return {
    title: `${failed < MONSTER ? "Becoming" : "Transformed"}: ${becoming}`,
    text: ahead.length ? `Still to come: ${ahead.join(", ")}.` : "Further changes come from the tables.",
    buttons: [button(character, "Change the plan", "powers.fate")],
  };
}

function lordNote(character: Character): Note | undefined {
  const failed = failedChecks(character);
  if (failed < BEAST || failed >= DEMILORD) return undefined;
  const response = RESPONSES.find(({ id }) => id === character.get(fate).domainLord);
  if (response) return { title: "The domain lord knows", text: `${response.label}.` };
  const likely = RESPONSES.filter(({ id }) => isContact(id) === (failed === MONSTER));
  return {
    title: "The domain lord knows",
    text:
      failed === MONSTER ? "A Monster almost always draws a visit." : "Whether the lord cares is up to you.",
    pressing: true,
    buttons: likely.map(({ id, label }) => button(character, label, "powers.lord", { response: id })),
  };
}

function domainNote(character: Character): Note | undefined {
  const failed = failedChecks(character);
  if (failed < DEMILORD) return undefined;
  const { domain, master } = character.get(fate);
  const text = MEANINGS[stepOf(character)];
  const buttons = [button(character, "Name a domain", "powers.domain")];
  if (failed === DEMILORD) buttons.push(button(character, "Name a master", "powers.serve"));
  if (domain) return { title: `Rules ${domain}`, text, buttons };
  if (master && failed === DEMILORD) return { title: `Serves ${master}`, text, buttons };
  return { title: "A domain awaits", text, pressing: true, buttons };
}

export function stepNotes(character: Character): Note[] {
  return [footingNote, unwrittenNotes, fateNote, lordNote, domainNote].flatMap(
    (note) => note(character) ?? [],
  );
}
