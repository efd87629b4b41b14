import {
  type Character,
  capitalised,
  counted,
  type Note,
  type NoteButton,
  OWN_SHEET,
} from "../../../engine/index.js";
import { canSpendConviction } from "../conviction/points.js";
import { type Mark, WHAT_IT_DOES } from "./boxes.js";
import { canBeBrave } from "./brave.js";
import { hasCommandingVoice, voiceUsesLeft } from "./commanding-voice.js";
import { reeling, tended } from "./recovery.js";
import { difficultyOfLevel, menaceOf } from "./threats.js";
import { mind, SANITY } from "./track.js";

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
    topic: SANITY,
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
      topic: SANITY,
      buttons: [{ label: "Be Brave", step: { do: "sanity.brave", who: character.name } }],
    });
  }
  if (hasCommandingVoice(character)) {
    notes.push({
      title: "Commanding Voice",
      text: `A standard action gives a companion who hears and understands a new Sanity save. ${counted(voiceUsesLeft(character), "use")} left today.`,
      topic: OWN_SHEET,
    });
  }
  return notes;
}
