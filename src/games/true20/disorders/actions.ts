import {
  type Action,
  BadInput,
  type Campaign,
  type Character,
  characterAction,
  choice,
  DAY,
  defineEvent,
  duration,
  type Field,
  type InputOf,
  longestOf,
  loosely,
  optional,
  parseDuration,
  refuse,
  text,
} from "../../../engine/index.js";
import { clearTrack } from "../sanity/recovery.js";
import { isUnhingedOrWorse, trauma } from "../sanity/track.js";
import {
  type Affliction,
  afflicted,
  afflictionsOf,
  DISORDER_TOPIC,
  type DisorderId,
  disordersInUse,
  isSame,
} from "./afflictions.js";
import { awaitOnset, coming, develop, setDisorders, subjectFor, TIMERS_OF_A_DISORDER } from "./onset.js";
import { PREFIXES } from "./prefixes.js";
import { DISORDER_OPTIONS, DISORDERS, titleOfDisorder } from "./table.js";

function withoutDisorders(campaign: Campaign): string | undefined {
  return campaign.houseRule(disordersInUse) ? undefined : "This series does not use disorders.";
}

export const subjectField = text({
  label: "Of what",
  help: "The object of a phobia, mania or obsession, a substance, or a memory. Fit it to what happened.",
  suggestions: () => Object.values(PREFIXES),
});

/** A choice among the disorders that have this. */
function disorderField(has: "trigger" | "relief" | "subject"): Field<DisorderId> {
  return choice({ label: "Disorder", options: DISORDER_OPTIONS.filter(({ id }) => DISORDERS[id][has]) });
}

const gainInputs = {
  disorder: optional(
    choice({
      label: "Disorder",
      help: "Rolled, if left out.",
      options: DISORDER_OPTIONS.map((option) => ({ ...option, help: DISORDERS[option.id].rule })),
    }),
  ),
  subject: optional(subjectField),
  onset: duration({ label: "It shows after", help: "A day at most.", initial: "1 day", rare: true }),
};

function gain(character: Character, { onset, ...chosen }: InputOf<typeof gainInputs>): void {
  if (longestOf(parseDuration(onset)) > DAY) throw new BadInput("A disorder shows within a day.", ["onset"]);
  develop(character, {
    ...chosen,
    trauma: character.get(trauma).event,
    onset: character.rollDuration(onset, "Onset"),
  });
}

function afflictionNamed(character: Character, disorder: DisorderId, written?: string): Affliction {
  const subject = subjectFor(disorder, written);
  const held = afflictionsOf(character, disorder);
  const found =
    held.find((each) => loosely(each.subject ?? "") === loosely(subject ?? "")) ??
    (subject ? undefined : held[0]);
  return (
    found ??
    refuse(
      `${character.name} does not have ${titleOfDisorder(character, { disorder, subject }).toLowerCase()}.`,
    )
  );
}

function turnAction(turn: "trigger" | "relief", wording: Pick<Action, "id" | "label" | "help">): Action {
  return characterAction({
    ...wording,
    group: "Disorders",
    inputs: { disorder: disorderField(turn), subject: optional(subjectField) },
    rule(character, { disorder, subject }) {
      const affliction = afflictionNamed(character, disorder, subject);
      const reason = DISORDERS[disorder][turn]?.barred?.(character, affliction);
      if (reason) refuse(reason);
      DISORDERS[disorder][turn]?.rule(character, affliction);
    },
  });
}

export const named = defineEvent<{ title: string }>({
  id: "true20.disorderNamed",
  topic: DISORDER_TOPIC,
  tone: "quiet",
  say: ({ title }, name) => `${name}'s disorder takes its shape: ${title}.`,
});

/** Names the one that has set in, or else one that is on its way. */
function giveSubject(character: Character, disorder: DisorderId, subject: string | null): void {
  const [before, after] = [
    { disorder, subject: null },
    { disorder, subject },
  ];
  const { disorders } = character.get(afflicted);
  const pending = character.timers(coming).find(({ data }) => isSame(data, before));
  if (disorders.some((each) => isSame(each, before))) {
    if (disorders.some((each) => isSame(each, after))) refuse(`${character.name} already has that one.`);
    for (const kind of TIMERS_OF_A_DISORDER) {
      const running = character.timer(kind, before);
      if (running) character.start(kind, after, running.left);
    }
    setDisorders(
      character,
      disorders.map((each) => (isSame(each, before) ? { ...each, subject } : each)),
    );
    character.record(named, { title: titleOfDisorder(character, after) });
  } else if (pending) {
    character.stop(coming, (data) => data === pending.data);
    awaitOnset(character, { ...pending.data, subject }, pending.left ?? DAY);
  } else refuse(`${character.name} has no such disorder that lacks a name.`);
}

export const disorderActions = [
  characterAction({
    id: "disorder.take",
    label: "Trade the track for a disorder",
    help: "An unhinged or psychotic hero wipes the mental health track clean, and develops a disorder within a day.",
    group: "Disorders",
    inputs: gainInputs,
    unavailable: withoutDisorders,
    rule(character, input) {
      if (!isUnhingedOrWorse(character)) refuse(`${character.name} is neither unhinged nor psychotic.`);
      gain(character, input);
      clearTrack(character);
    },
  }),
  characterAction({
    id: "disorder.give",
    label: "Give a disorder",
    help: "The Narrator inflicts one, and the track stays as it is.",
    group: "Disorders",
    inputs: gainInputs,
    unavailable: withoutDisorders,
    rule: gain,
  }),
  turnAction("trigger", {
    id: "disorder.trigger",
    label: "Set off a disorder",
    help: "A phobia is met, a memory stirred, a drink offered, a keepsake taken, or an episode begins.",
  }),
  turnAction("relief", {
    id: "disorder.relieve",
    label: "Relieve a disorder",
    help: "A fix or a sedative is taken, what was missed comes back, or an episode passes.",
  }),
  characterAction({
    id: "disorder.name",
    label: "Name a disorder's object",
    help: "Says what a phobia, mania, obsession, addiction or amnesia is of.",
    inputs: { disorder: disorderField("subject"), subject: subjectField },
    rule: (character, { disorder, subject }) =>
      giveSubject(character, disorder, subjectFor(disorder, subject)),
  }),
];
