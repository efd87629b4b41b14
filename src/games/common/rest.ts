import {
  type Character,
  characterTimer,
  DAY,
  defineAction,
  defineEvent,
  duration,
  type Holder,
  Hook,
  inPlayAmong,
  longestOf,
  OWN_SHEET,
  optional,
  type Place,
  parseDuration,
  type StoredKind,
  spelledOut,
  type TimerKind,
  time,
  together,
  untilNext,
  who,
} from "../../engine/index.js";
import { dropUpkeep } from "./acting.js";

/** A sleeper has had one night of a rest, this many seconds long. Dreams and healing come here. */
export const woke = new Hook<[character: Character, slept: number]>("woke");

/** What a night of this length will bring a sleeper, in a few words, for the form. */
export const sleepOutlook = new Hook<[character: Character, seconds: number], string>("sleepOutlook");

/** What a place does each night to everyone who is there, asleep or on watch. */
export interface NightPeril {
  /** For the form: "Will DC 20, or 1 depravity". */
  readonly warning: string;
  befall(character: Character): void;
}

export const nightPerils = new Hook<[place: Place], NightPeril>("nightPerils");

function perilsFor({ campaign, place }: Character): NightPeril[] {
  return place ? campaign.gather(nightPerils, place) : [];
}

interface Night {
  readonly slept: number;
  /** The nights of the same rest that are still to come. */
  readonly more?: number;
}

/** A rest holds a night for each 24 hours or part of them, and they share its length evenly. */
function firstNightOf(seconds: number): Required<Night> {
  const nights = Math.ceil(seconds / DAY) || 1;
  return { slept: Math.floor(seconds / nights), more: nights - 1 };
}

function nightly(
  id: string,
  rank: number,
  bring: (character: Character, slept: number) => void,
): TimerKind<Character, Night> {
  const kind: TimerKind<Character, Night> = characterTimer<Night>({
    id,
    phase: "recurring",
    rank: () => rank,
    // Or someone who died in the night would finish it on being raised.
    outlastsPlay: true,
    fire(character, { slept, more = 0 }) {
      if (!character.inPlay) return;
      if (more) character.start(kind, { slept, more: more - 1 }, slept);
      bring(character, slept);
    },
  });
  return kind;
}

const waking = nightly("time.waking", 0, (sleeper, slept) => sleeper.campaign.announce(woke, sleeper, slept));

const stayingOver = nightly("time.staying-over", 1, (character) => {
  for (const peril of perilsFor(character)) peril.befall(character);
});

export function isAsleep(character: Character): boolean {
  return character.timers(waking).length > 0;
}

const slept = defineEvent<{ seconds: number }>({
  id: "time.slept",
  topic: OWN_SHEET,
  tone: "quiet",
  say: ({ seconds }, name) => `${name} rests for ${spelledOut(seconds)}.`,
  sayOfSeveral: ({ seconds }, names) => `${names} rest for ${spelledOut(seconds)}.`,
});

function beginNights(character: Character, kind: TimerKind<Character, Night>, seconds: number): void {
  const night = firstNightOf(seconds);
  // A rest that one of the GM's events cut short may still be running.
  character.stop(kind);
  if (seconds) character.start(kind, night, seconds - night.slept * night.more);
}

interface Sleep {
  readonly who: number;
  readonly seconds: number;
}

function fallAsleep(sleeper: Character, seconds: number): void {
  dropUpkeep(sleeper);
  sleeper.record(slept, { seconds });
  beginNights(sleeper, waking, seconds);
}

/** When the whole party sleeps for as long, nobody's night hangs on who else is still in play. */
function sleepWithTheParty(character: Character, seconds: number): void {
  if (!character.inParty) return;
  fallAsleep(character, seconds);
  if (perilsFor(character).length) beginNights(character, stayingOver, seconds);
}

/** Whoever is in a place spends as many nights there as the longest sleep holds, wherever that is slept. */
function settleDown(character: Character, sleeps: readonly Sleep[]): void {
  const own = sleeps.find(({ who }) => who === character.id);
  if (own) fallAsleep(character, own.seconds);
  if ((own || character.inParty) && perilsFor(character).length)
    beginNights(character, stayingOver, longestAmong(sleeps));
}

function longestAmong(sleeps: readonly Sleep[]): number {
  return Math.max(...sleeps.map(({ seconds }) => seconds));
}

/** What a rest will be for one sleeper. A length in dice is shown at its longest. */
export interface RestOutlook {
  readonly name: string;
  readonly seconds: number;
  readonly nights: number;
  /** Each night, for the sleeper. */
  readonly brings: readonly string[];
  /** Each night, where the sleeper or any of the party is. */
  readonly perils: readonly { readonly place: string; readonly warning: string }[];
}

function outlookOf(sleeper: Character, seconds: number): RestOutlook {
  const { slept, more } = firstNightOf(seconds);
  const { campaign } = sleeper;
  const brings = campaign.gather(sleepOutlook, sleeper, slept);
  const places = new Set([sleeper, ...campaign.party].flatMap(({ place }) => place ?? []));
  const perils = [...places].flatMap((place) =>
    campaign.gather(nightPerils, place).map(({ warning }) => ({ place: place.name, warning })),
  );
  return { name: sleeper.name, seconds, nights: more + 1, brings, perils };
}

export const rest = defineAction({
  id: "rest",
  label: "Rest until morning",
  help: "The chosen characters sleep where they are. Time passes for everyone.",
  group: "Time",
  inputs: {
    who,
    until: time({ label: "Wake at", initial: "06:00" }),
    for: optional(duration({ label: "Or sleep for" })),
  },
  picture(campaign, { who = campaign.party, until, ...input }): RestOutlook[] {
    const spans = input.for && parseDuration(input.for, campaign.rulebook.game.round);
    const seconds = spans ? Math.round(longestOf(spans)) : untilNext(until, campaign.timeOfDay);
    return who.filter(({ inPlay }) => inPlay).map((sleeper) => outlookOf(sleeper, seconds));
  },
  rule(campaign, { who, until, ...input }) {
    const { characters, rulebook } = campaign;
    const lengthFor = (sleeper: Holder): number =>
      input.for ? sleeper.rollDuration(input.for, "Sleep") : untilNext(until, campaign.timeOfDay);
    const isRolled =
      input.for &&
      parseDuration(input.for, rulebook.game.round).some(({ count }) => typeof count !== "number");
    if (!who && !isRolled && characters.some(({ inParty }) => inParty)) {
      const seconds = lengthFor(campaign);
      campaign.thenWait(seconds);
      return campaign.inTurn(characters, sleepWithTheParty, seconds);
    }
    const sleeps = together(inPlayAmong(campaign, who), (sleeper) => ({
      who: sleeper.id,
      seconds: lengthFor(sleeper),
    }));
    campaign.thenWait(longestAmong(sleeps));
    campaign.inTurn(campaign.inPlay, settleDown, sleeps);
  },
});

export const restKinds: readonly StoredKind[] = [slept, waking, stayingOver];
