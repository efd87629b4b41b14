import {
  type Action,
  type Character,
  characterAction,
  choice,
  defineAction,
  dice,
  duration,
  type Holder,
  inPlayAmong,
  optional,
  refuse,
  together,
  who,
} from "../../engine/index.js";
import type { Affliction } from "./affliction.js";
import { named } from "./amounts.js";
import type { Compiled } from "./compile.js";
import type { Move } from "./moves.js";
import { scopeOf } from "./scope.js";

export function give(character: Character, condition: Affliction, length: string | undefined): void {
  condition.give(character, length ? character.rollDuration(length, condition.label) : null);
}

/** What a GM can do to any set's tracks and conditions, whatever actions it has. */
export function byHand(compiled: readonly Compiled[]): Action[] {
  const moves = new Map(compiled.flatMap((each) => [...each.moves].filter(([{ isDrawn }]) => isDrawn)));
  const tracks = [...moves.keys()];
  const conditions = compiled.flatMap(({ pieces }) => pieces.conditions);
  const among = (label: string, all: readonly { name: string; label: string }[]) =>
    choice({ label, options: all.map((each) => ({ id: each.name, label: each.label })) });
  const condition = among("Condition", conditions);
  const adjust = defineAction({
    id: "own.adjust",
    label: "Raise or lower a track",
    help: "Moves a track of your own rules, with all that its stages bring.",
    inputs: {
      who,
      track: among("Track", tracks),
      by: dice({ label: "By", help: "Such as 2, -1 or 1d4.", initial: 1 }),
    },
    rule(campaign, input) {
      const track = named(tracks, input.track, "track");
      const move = moves.get(track) as Move;
      const holders: Holder[] = track.isPersonal ? inPlayAmong(campaign, input.who) : [campaign];
      const moved = together(holders, (holder) => {
        const points = holder.roll(input.by, track.label);
        return move(scopeOf(holder), (from) => from + points);
      });
      if (!input.by.includes("d") && !moved.some(Boolean)) refuse(`${track.label} can go no further.`);
    },
  });
  const giving = characterAction({
    id: "own.give",
    label: "Give a condition of your own",
    help: "Gives a condition of your own rules, for a time or until it is ended.",
    inputs: { condition, for: optional(duration({ label: "For", help: "Until ended, if left out." })) },
    rule: (character, input) => give(character, named(conditions, input.condition, "condition"), input.for),
  });
  const ending = characterAction({
    id: "own.end",
    label: "End a condition of your own",
    help: "Ends a condition of your own rules now.",
    evenOutOfPlay: true,
    inputs: { condition },
    rule(character, input) {
      const ended = named(conditions, input.condition, "condition");
      if (!ended.isOn(character)) refuse(`${character.name} has not been given “${ended.label}”.`);
      ended.end(character);
    },
  });
  return [...(tracks.length ? [adjust] : []), ...(conditions.length ? [giving, ending] : [])];
}
