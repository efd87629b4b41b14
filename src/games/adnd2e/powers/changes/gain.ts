import {
  type Character,
  capitalised,
  characterAction,
  counted,
  defineEvent,
  number,
  optional,
  refuse,
  type StoredKind,
} from "../../../../engine/index.js";
import { withinLines } from "../../../common/boundaries.js";
import { recheck } from "../../../common/scores.js";
import { abilityOptions, MENTAL, PHYSICAL } from "../../scores.js";
import { failedChecks, POWERS } from "../descent.js";
import { fate } from "../fate.js";
import { DARKLORD, type Tier, tierAt } from "../steps.js";
import { daylight } from "./body.js";
import {
  bears,
  type Change,
  changed,
  changeField,
  changesOf,
  detailsOf,
  type PlannedChange,
  wordedDetails,
} from "./change.js";
import { PRINTED, type PrintedChange, type Row, rowsOf } from "./table.js";

const gained = defineEvent<{ tier: Tier; title: string; gift: string; curse: string }>({
  id: "powers.change-gained",
  topic: POWERS,
  say: ({ tier, title, gift, curse }, name) =>
    `${name} undergoes a ${tier} change: ${title}. ${gift} ${curse}`.trim(),
  felt: ({ title }, name) => `Something in ${name} has changed: ${title.toLowerCase()}.`,
});

const shed = defineEvent<{ title: string }>({
  id: "powers.change-shed",
  topic: POWERS,
  tone: "relief",
  say: ({ title }, name) => `${name} loses a change, gift and curse alike: ${title}.`,
  felt: ({ title }, name) => `Something has left ${name}: ${title.toLowerCase()}.`,
});

function take(character: Character, choose: () => Change): void {
  character.revise(changed, ({ changes }) => {
    const change = choose();
    const { title, gift, curse } = wordedDetails(character, change);
    character.record(gained, { tier: change.tier, title, gift, curse });
    return { changes: [...changes, change] };
  });
}

export function hasUndergone(character: Character, change: PlannedChange): boolean {
  const { title } = detailsOf(change);
  return changesOf(character).some((held) => detailsOf(held).title === title);
}

function rolledOrChosen(character: Character, tier: Tier): PlannedChange {
  const rows = rowsOf(tier);
  const worded = (row: Row): PrintedChange => wordedDetails(character, { row });
  const open = rows.filter((row) => !bears(character, row));
  const answer = character.choose({
    label: `Which ${tier} change comes over ${character.name}?`,
    options: [
      { id: "roll", label: "Roll for it" },
      ...open.map((id) => {
        const { title, gift, curse } =
          id === "minor-6" ? { ...PRINTED[id], title: worded(id).title } : worded(id);
        return { id, label: title, help: `${gift} ${curse}` };
      }),
      { id: "own", label: "I will write one" },
    ],
    fallback: "roll",
  });
  if (answer === "own") return {};
  const roll = (): Row =>
    character.rollOn({
      label: `${capitalised(tier)} change`,
      sides: rows.length,
      read: (face) => open.find((row) => row === rows[face - 1]),
    });
  const row = answer === "roll" ? withinLines(character, roll, worded) : answer;
  if (row !== "minor-6") return { row };
  return {
    row,
    raises: character.choose({
      label: "Which score rises?",
      options: abilityOptions(PHYSICAL),
      fallback: "str",
    }),
    lowers: character.choose({
      label: "Which score falls?",
      options: abilityOptions(MENTAL),
      fallback: "cha",
    }),
  };
}

/** The change for the newest failure: the next that suits it on the GM's track, or else one from the tables. */
export function gainChange(character: Character): void {
  take(character, () => {
    const tier = tierAt(failedChecks(character));
    const planned = character
      .get(fate)
      .terrorTrack.find((each) => (each.tier ?? tier) === tier && !hasUndergone(character, each));
    return { ...(planned ?? rolledOrChosen(character, tier)), tier };
  });
}

function giveUp(character: Character, change: Change, others: readonly Change[]): void {
  character.set(changed, { changes: others });
  if (change.row === "minor-1") character.stop(daylight);
  character.record(shed, { title: wordedDetails(character, change).title });
}

/** Takes away the newest failure's change. A villain who entered at this step may have none. */
export function shedChange(character: Character): void {
  const newest = changesOf(character).at(-1);
  if (newest?.tier === tierAt(failedChecks(character)))
    giveUp(character, newest, changesOf(character).slice(0, -1));
}

/** Replaces the change at `index`, or adds one past the last. */
function rewrite(character: Character, index: number, tier: Tier, change: PlannedChange): void {
  if ((change.tier ?? tier) !== tier) refuse(`That change of ${character.name}'s must be a ${tier} one.`);
  const all = changesOf(character);
  const [old, others] = [all[index], all.toSpliced(index, 1)];
  if (old) giveUp(character, old, others);
  if (hasUndergone(character, change)) refuse(`${character.name} has already undergone that change.`);
  take(character, () => ({ ...change, tier }));
  // Its place in the order stays, because halving a score depends on it.
  character.set(changed, { changes: others.toSpliced(index, 0, { ...change, tier }) });
  recheck(character);
}

export const rewriteChange = characterAction({
  id: "powers.change",
  label: "Rewrite a change",
  help: "Puts another change, from the tables or your own, in place of one that a failure brought.",
  group: "Fate",
  // The failure that brought the change may itself be unrevealed.
  secret: true,
  evenOutOfPlay: true,
  inputs: {
    change: changeField,
    which: optional(
      number({
        label: "Which change",
        help: "From 1, the oldest. The newest failure's, if left out.",
        min: 1,
        max: DARKLORD,
        rare: true,
      }),
    ),
  },
  rule(character, { change, which }) {
    if (!failedChecks(character)) refuse(`${character.name} has failed no powers check.`);
    const all = changesOf(character);
    if (which) {
      const { tier } = all[which - 1] ?? refuse(`${character.name} has ${counted(all.length, "change")}.`);
      return rewrite(character, which - 1, tier, change);
    }
    const tier = tierAt(failedChecks(character));
    rewrite(character, all.length - Number(all.at(-1)?.tier === tier), tier, change);
  },
});

export const gainKinds: readonly StoredKind[] = [gained, shed];
