import { within } from "../../engine/errors.js";
import { BadInput, type Character, type Holder, type Listener, loosely } from "../../engine/index.js";
import { injured } from "../common/harm.js";
import { reprieved } from "../common/reprieve.js";
import { sleepOutlook, woke } from "../common/rest.js";
import { clockSet } from "../common/time.js";
import { entered, left } from "../common/travel.js";
import type { Alarm } from "./alarm.js";
import { assertPersonal } from "./amounts.js";
import type { Compiler } from "./compiler.js";
import { triggered } from "./kinds.js";
import { refitAll } from "./moves.js";
import type { Pieces } from "./pieces.js";
import type { Moment } from "./rule-set.js";
import { scopeOf } from "./scope.js";

/** Compiles what a trigger does. */
export function arm(trigger: Alarm, at: Compiler): void {
  const { if: test, do: written, when, place } = trigger.written;
  if (place && !when) within(["place"], () => assertPersonal(at.site, '"place"'));
  const holds = test ? at.test(test) : () => true;
  const blows = at.pieces.blows;
  const steps = at.steps("do", written);
  if (when === "hurt" && at.pieces.blows > blows) {
    throw new BadInput("This trigger deals damage, so it could set itself off for ever.", ["when"]);
  }
  trigger.run = (scope) => {
    if (!when && !isIn(place, scope.character?.place)) return;
    refitAll(at.pieces, scope.character);
    const holder = trigger.holderIn(scope);
    const text = `Trigger${holder.name && ` for ${holder.name}`}: ${trigger.label}.`;
    const fire = (): void => holder.recordAbove(triggered, { text }, () => holds(scope) && steps(scope));
    const { dice } = holder.campaign;
    if (dice.onAccountOf) dice.onAccountOf(at.pieces.voice.topic, fire);
    else fire();
  };
}

function isIn(wanted: string | undefined, place: { readonly name: string } | undefined): boolean {
  return !wanted || loosely(wanted) === loosely(place?.name ?? "");
}

/**
 * A trigger of the party's goes by a timer that is due at once, so it fires once however many set it off. So
 * does `hurt`, which then cannot set itself off in the middle of a blow.
 */
function befall(
  { triggers }: Pieces,
  moment: Moment,
  character: Character,
  where?: Character["place"],
): void {
  for (const trigger of triggers) {
    const { when, place } = trigger.written;
    if (when !== moment || !character.inPlay || (place && !isIn(place, where ?? character.place))) continue;
    const scope = scopeOf(character);
    if (trigger.isPersonal && moment !== "hurt") trigger.run(scope);
    else trigger.holderIn(scope).start(trigger.timer, null, 0);
  }
}

/** The triggers that a night here sets off. An "if" may need dice, so it is not tried. */
function nightAhead({ triggers }: Pieces, sleeper: Character): string[] {
  return triggers
    .filter(({ written: { when, place } }) => when === "rest" && (!place || isIn(place, sleeper.place)))
    .map(({ label, written }) => `${written.if ? "perhaps " : ""}“${label}”`);
}

export function triggerListeners(pieces: Pieces): Listener[] {
  const { triggers } = pieces;
  const moments = triggers.map(({ written }) => written.when);
  const onMoments: [Moment, Listener][] = [
    ["rest", woke.listen((character) => befall(pieces, "rest", character))],
    ["rest", sleepOutlook.listen((sleeper) => nightAhead(pieces, sleeper))],
    ["enter", entered.listen((character, place) => befall(pieces, "enter", character, place))],
    ["leave", left.listen((character, place) => befall(pieces, "leave", character, place))],
    ["hurt", injured.listen((character) => befall(pieces, "hurt", character))],
  ];
  const reaim = (holder: Holder): void => {
    for (const trigger of triggers) {
      if (trigger.written.at && holder.timers(trigger.timer).length) trigger.start(scopeOf(holder));
    }
  };
  return [
    ...onMoments.flatMap(([moment, listener]) => (moments.includes(moment) ? listener : [])),
    clockSet.listen((campaign) => [campaign, ...campaign.characters].forEach(reaim)),
    reprieved.listen(reaim),
  ];
}

/** Starts those of a holder's triggers that start by themselves, and afresh any that are running. */
export function begin(pieces: Pieces, holder: Holder, isNew: (trigger: Alarm) => boolean = () => true): void {
  const scope = scopeOf(holder);
  for (const trigger of pieces.triggers.filter(isNew)) {
    if (trigger.isPersonal !== Boolean(scope.character)) continue;
    if (trigger.startsByItself || trigger.isRunning(scope)) trigger.start(scope);
    else if (trigger.written.when === "join") trigger.run(scope);
  }
}
