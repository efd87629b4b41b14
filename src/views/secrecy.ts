import { type EventKind, type GameEvent, isEvent } from "../engine/events.js";
import type { Rulebook } from "../engine/rulebook.js";
import { OWN_SHEET, type Topic, type Visibility } from "../engine/topics.js";
import { type OwnRoll, rollCalled } from "../games/common/players.js";
import { campaignOf, rulebookOf } from "../games/index.js";
import type { PlayersLedger } from "./ledger.js";
import { openEventsOf } from "./secrets/consequences.js";
import type { Settings } from "./settings.js";
import { Veils } from "./veils.js";

export function visibilityOf({ visibility }: Settings, topic: Topic | undefined): Visibility {
  if (!topic) return "hidden";
  return topic.id === OWN_SHEET.id ? "open" : (visibility[topic.id] ?? topic.byDefault);
}

/** As much of their own roll as a player may know, if they may know of it at all. */
export function rollAsKnown({ topics }: Rulebook, roll: OwnRoll, settings: Settings): OwnRoll | undefined {
  const visibility = (id: string | undefined): Visibility =>
    visibilityOf(settings, id === OWN_SHEET.id ? OWN_SHEET : topics.find((topic) => topic.id === id));
  if (roll.betrays && visibility(roll.betrays) === "hidden") return undefined;
  const knowsTotal = topics.every((topic) => topic.outsideTotals || visibilityOf(settings, topic) === "open");
  const { label, sides, face, total, passed, about } = roll;
  return {
    label,
    sides,
    face,
    total: knowsTotal ? total : undefined,
    passed: visibility(about) === "open" ? passed : undefined,
  };
}

/** Gives the sentence that a player gets for an event that is open to them, if any. */
export function tellingOf(ledger: PlayersLedger): (event: GameEvent) => string | undefined {
  const known = campaignOf(ledger.openWorld());
  const veils = new Veils(known);
  return (event) => {
    const sentence = toldOf(known.rulebook, event, ledger.settings);
    return sentence && veils.outline(sentence, event);
  };
}

function toldOf(rulebook: Rulebook, event: GameEvent, settings: Settings): string | undefined {
  const { kind, data, name } = event;
  if (isEvent(event, rollCalled)) {
    const roll = rollAsKnown(rulebook, event.data, settings);
    return roll && rollCalled.say(roll, name);
  }
  const { topic, say, felt } = rulebook.eventKind(kind);
  const visibility = visibilityOf(settings, topic);
  if (visibility === "hidden") return undefined;
  return (visibility === "open" ? say(data, name) : felt?.(data, name)) || undefined;
}

export interface ToldLine {
  readonly at: number;
  readonly text: string;
  readonly event: GameEvent;
}

/** All that a character's player has been told, newest first. For null, what has been told to everyone. */
export function* toldTo(
  ledger: PlayersLedger,
  who: number | null,
  only?: readonly string[],
): Iterable<ToldLine> {
  const { settings } = ledger;
  const rulebook = rulebookOf(ledger.world);
  const isTold = ({ topic, felt }: EventKind): boolean => {
    const visibility = visibilityOf(settings, topic);
    return visibility === "open" || (visibility === "felt" && felt !== undefined);
  };
  const kinds = only ?? [...rulebook.eventKinds.values()].filter(isTold).map(({ id }) => id);
  const tell = tellingOf(ledger);
  for (const entry of ledger.mentioning(who, kinds)) {
    for (const event of openEventsOf(entry).toReversed()) {
      const text = event.who === who && kinds.includes(event.kind) && tell(event);
      if (text) yield { at: event.at, text, event };
    }
  }
}
