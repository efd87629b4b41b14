import {
  type Character,
  capitalised,
  counted,
  type Note,
  type NoteButton,
  OWN_SHEET,
} from "../../../engine/index.js";
import { canSpendConviction } from "../conviction/points.js";
import { canBeBrave } from "./brave.js";
import { hasCommandingVoice, voiceUsesLeft } from "./commanding-voice.js";
import { reeling, tended } from "./recovery.js";
import { difficultyOfLevel, menaceOf } from "./threats.js";
import { type Mark, mind, SANITY } from "./track.js";

export const WHAT_IT_DOES: Readonly<Record<Mark | "startled" | "scared", string>> = {
  startled: "−1 each on saves against Fear. One fades each minute.",
  scared: "−1 each on Sanity saves. One fades each hour.",
  spooked: "−1 on saves against Fear. It fades in a minute.",
  frightened: "One standard or move action a round. A recovery check each minute.",
  terrified: "On the floor, catatonic and helpless. A recovery check each minute.",
  confused: "−2 on attacks, checks and ordinary saves, and −1 on Sanity saves. A recovery check each hour.",
  unhinged: "−2 Intelligence, Wisdom and Charisma. A recovery check each day.",
  psychotic:
    "−3 Intelligence, Wisdom and Charisma in all, and one action a turn. A recovery check each week.",
  insane: "Lost to the world, unless the Narrator finds a way back.",
};

const FIRST_ROUND: Readonly<Partial<Record<Mark, string>>> = {
  spooked: "Flees this round, or cowers if there is no way out. Defends, but cannot attack.",
  frightened: "Frozen this round: no action, no dodge bonus, −2 Defense.",
  confused: "Stunned this round: no action, no dodge bonus, −2 Defense.",
};

function buttonsFor(character: Character, mark: Mark): NoteButton[] {
  const who = character.name;
  if (mark === "insane") return [{ label: "Restore", step: { do: "sanity.restore", who } }];
  if (mark === "spooked") return [];
  const helped = character.timers(tended).length > 0;
  const help = { label: helped ? "Change helper" : "Get help", step: { do: "sanity.tend", who } };
  const canRally = (mark === "frightened" || mark === "terrified") && canSpendConviction(character);
  return canRally ? [{ label: "Rally (Conviction)", step: { do: "sanity.rally", who, mark } }, help] : [help];
}

function markNote(character: Character, mark: Mark): Note {
  const now = character.timer(reeling, mark) && FIRST_ROUND[mark];
  return {
    title: capitalised(mark),
    text: now || WHAT_IT_DOES[mark],
    track: SANITY,
    pressing: Boolean(now) || mark === "terrified" || mark === "insane",
    buttons: buttonsFor(character, mark),
  };
}

export function sanityNotes(character: Character): Note[] {
  const { marks } = character.get(mind);
  if (marks.includes("insane")) return [markNote(character, "insane")];
  const notes = marks.map((mark) => markNote(character, mark));
  const menace = menaceOf(character);
  if (menace) {
    notes.push({
      title: `${capitalised(menace.kind)} level ${menace.level}`,
      text: `Whoever meets it saves against ${difficultyOfLevel(menace.level)}. It makes no Sanity saves itself.`,
      buttons: [
        { label: "The party faces it", step: { do: "sanity.save", from: character.name, seen: true } },
      ],
    });
  }
  if (canBeBrave(character)) {
    notes.push({
      title: "Brave",
      text: "A point of Conviction erases startled, spooked and scared.",
      track: SANITY,
      buttons: [{ label: "Be Brave", step: { do: "sanity.brave", who: character.name } }],
    });
  }
  if (hasCommandingVoice(character)) {
    notes.push({
      title: "Commanding Voice",
      text: `A standard action gives a companion who hears and understands a new Sanity save. ${counted(voiceUsesLeft(character), "use")} left today.`,
      track: OWN_SHEET,
    });
  }
  return notes;
}
