import type { Character, Note, NoteButton } from "../../../engine/index.js";
import { isUnhingedOrWorse, SANITY } from "../sanity/track.js";
import {
  type Affliction,
  afflicted,
  DISORDER_TOPIC,
  disordersInUse,
  isFlaring,
  type Which,
} from "./afflictions.js";
import { inCare, underTreatment } from "./cures.js";
import { episodeDue } from "./episodes.js";
import { sedated } from "./night-terrors.js";
import { coming } from "./onset.js";
import { DISORDERS, titleOfDisorder } from "./table.js";

function naming({ name: who }: Character, { disorder, subject }: Which): NoteButton[] {
  const noun = DISORDERS[disorder].subject;
  return noun && !subject
    ? [{ label: `Name the ${noun}`, step: { do: "disorder.name", who, disorder } }]
    : [];
}

function afflictionNote(character: Character, affliction: Affliction): Note {
  const { disorder, subject, stacks } = affliction;
  const { trigger, relief, describe } = DISORDERS[disorder];
  const who = character.name;
  const buttons = naming(character, affliction);
  for (const [id, turn] of [
    ["disorder.trigger", trigger],
    ["disorder.relieve", relief],
  ] as const) {
    if (!turn || turn.barred?.(character, affliction)) continue;
    buttons.push({ label: turn.label, step: { do: id, who, disorder, ...(subject && { subject }) } });
  }
  if (disorder === "night-terrors" && character.timer(sedated, null)) {
    buttons.push({
      label: "It becomes a habit",
      step: { do: "disorder.give", who, disorder: "addiction", subject: "sedatives" },
    });
  }
  const isDue = disorder === "psychotic-episodes" && character.timer(episodeDue, null) !== undefined;
  return {
    title: `${titleOfDisorder(character, affliction)}${stacks > 1 ? ` ×${stacks}` : ""}`,
    text: describe(affliction, character),
    topic: DISORDER_TOPIC,
    pressing: isDue || isFlaring(character, affliction),
    buttons,
  };
}

function tradeNotes(character: Character): Note[] {
  if (!character.inPlay || !isUnhingedOrWorse(character) || !character.campaign.houseRule(disordersInUse))
    return [];
  return [
    {
      title: "A way out",
      text: "The whole track can be wiped clean, for a lasting disorder.",
      topic: SANITY,
      pressing: true,
      buttons: [{ label: "Take a disorder", step: { do: "disorder.take", who: character.name } }],
    },
  ];
}

function careNotes(character: Character): Note[] {
  return character.timers(inCare).flatMap(({ data }) => {
    const disorder = underTreatment(character, data);
    if (!disorder) return [];
    const conditions = data.neglect
      ? `, at −${data.neglect}. The place may call for Sanity saves of its own`
      : "";
    return {
      title: data.neglect ? "In a sanitarium" : "In psychiatric care",
      text: `The next Will save of 15 is against ${DISORDERS[disorder].title.toLowerCase()}${conditions}.`,
      topic: DISORDER_TOPIC,
      buttons: [{ label: "End care", step: { do: "disorder.discharge", who: character.name } }],
    };
  });
}

export function disorderNotes(character: Character): Note[] {
  const onTheirWay = character.timers(coming).map(({ data }) => {
    const buttons = naming(character, data);
    const text = `It has not shown yet.${buttons.length ? " Fit it to what happened." : ""}`;
    return {
      title: `Coming: ${titleOfDisorder(character, data)}`,
      text,
      pressing: buttons.length > 0,
      buttons,
    };
  });
  return [
    ...tradeNotes(character),
    ...character.get(afflicted).disorders.map((each) => afflictionNote(character, each)),
    ...onTheirWay,
    ...careNotes(character),
  ];
}
