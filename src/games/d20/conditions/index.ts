import {
  type BuiltInTable,
  type Character,
  capitalised,
  characterAction,
  choice,
  defineEvent,
  duration,
  effects,
  type Mechanic,
  type Note,
  type NoteButton,
  notes,
  OWN_SHEET,
  optional,
  refuse,
  spelledOut,
  text,
} from "../../../engine/index.js";
import { hindrances } from "../../common/acting.js";
import { wordedTable } from "../../common/tables/wording.js";
import { hasMet } from "../encounter/met.js";
import {
  type Affliction,
  afflicted,
  conditionEffects,
  conditionsKinds,
  conditionsOf,
  conditionsThatStop,
  inflict,
  lift,
  rulesOf,
  variantFrightened,
} from "./conditions.js";
import { CONDITION_IDS, CONDITIONS, type Condition } from "./table.js";

const CONFUSION: BuiltInTable = {
  id: "d20.confusion",
  name: "Confusion",
  formula: "1d100",
  rows: [
    { from: 1, to: 10, text: "attacks the source of the confusion" },
    { from: 11, to: 20, text: "acts normally" },
    { from: 21, to: 50, text: "only babbles" },
    { from: 51, to: 70, text: "flees" },
    { from: 71, to: 100, text: "attacks the nearest creature" },
  ],
};

const actedConfused = defineEvent<{ deed: string }>({
  id: "d20.condition.confusion",
  topic: OWN_SHEET,
  say: ({ deed }, name) => `${name}, confused, ${deed} this turn.`,
});

function causesOf(character: Character, condition: Condition): { data: Affliction; left: number | null }[] {
  return character.timers(afflicted).filter(({ data }) => data.condition === condition);
}

const which = choice({ label: "Condition", options: CONDITION_IDS });

const add = characterAction({
  id: "condition.add",
  label: "Give a condition",
  help: "Any condition, for a time or until you end it.",
  group: "Harm",
  inputs: {
    condition: which,
    for: optional(duration({ label: "For", help: "Left out, it lasts until ended or slept off." })),
    source: text({ label: "Source", initial: "the GM", rare: true }),
  },
  rule(character, input) {
    const seconds = input.for ? character.rollDuration(input.for, "Duration") : null;
    inflict(character, input.condition, seconds, input.source);
  },
});

const remove = characterAction({
  id: "condition.remove",
  label: "End a condition",
  help: "Ends a condition now, whatever caused it.",
  group: "Harm",
  evenOutOfPlay: true,
  inputs: { condition: which },
  rule(character, { condition }) {
    if (!causesOf(character, condition).length) {
      const implied = conditionsOf(character).includes(condition);
      refuse(
        `${character.name} is ${implied ? `${condition} for as long as its cause lasts` : `not ${condition}`}.`,
      );
    }
    lift(character, (each) => each.condition === condition);
  },
});

const rollConfusion = characterAction({
  id: "condition.confusion",
  label: "Roll for confusion",
  help: "What a confused character does this turn.",
  inputs: {},
  rule(character) {
    if (!conditionsOf(character).includes("confused")) refuse(`${character.name} is not confused.`);
    const { rows } = wordedTable(character.campaign, CONFUSION);
    const read = (face: number): string | undefined => rows.find(({ to }) => face <= to)?.text;
    character.record(actedConfused, { deed: character.rollOn({ label: "Confusion", sides: 100, read }) });
  },
});

/** By its longest cause. Nothing, if that lasts until a save, a night's rest or the GM ends it. */
function timeLeft(character: Character, condition: Condition): string | undefined {
  const causes = causesOf(character, condition);
  const longest = Math.max(...causes.map(({ left }) => left ?? Number.POSITIVE_INFINITY));
  const cause = causes.find(({ left }) => left === longest);
  return cause && (hasMet(character, cause.data.source) ? "for the encounter" : spelledOut(longest));
}

function noteOn(character: Character, condition: Condition): Note {
  const who = character.name;
  const { gist, text } = rulesOf(character, condition);
  const lasts = timeLeft(character, condition);
  const buttons: NoteButton[] = [];
  if (condition === "confused")
    buttons.push({ label: "Roll this turn", step: { do: rollConfusion.id, who } });
  if (causesOf(character, condition).length)
    buttons.push({ label: "End", step: { do: remove.id, who, condition } });
  return {
    title: capitalised(condition),
    gist: lasts ? `${gist}, ${lasts}` : gist,
    text: lasts ? `${text} It lasts ${lasts}.` : text,
    tone: "harm",
    topic: OWN_SHEET,
    pressing: condition === "confused" || condition === "dying",
    buttons,
  };
}

export const conditions: Mechanic = {
  id: "d20.conditions",
  title: "Conditions",
  kinds: [actedConfused, ...conditionsKinds],
  actions: [add, remove, rollConfusion],
  houseRules: [variantFrightened],
  tables: [CONFUSION],
  listeners: [
    effects.listen(conditionEffects),
    hindrances.listen(conditionsThatStop),
    notes.listen((character) => conditionsOf(character).map((condition) => noteOn(character, condition))),
  ],
  sheet: { conditions: conditionsOf },
  reference: CONDITION_IDS.map((id) => ({
    title: capitalised(id),
    home: CONDITIONS[id].effects || CONDITIONS[id].zeroes ? "applied" : "reminded",
    text: CONDITIONS[id].text,
  })),
};
