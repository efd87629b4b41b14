import {
  type Character,
  type Check,
  character,
  characterTimer,
  counted,
  defineAction,
  defineEvent,
  flag,
  type Mechanic,
  type Note,
  notes,
  number,
  OWN_SHEET,
  optional,
  type Place,
  ROUND,
  refuse,
} from "../../../engine/index.js";
import { assertCanAct, canAct, type Upkeep, upkeep } from "../../common/acting.js";
import { left } from "../../common/travel.js";
import { skillCheck } from "../creature/checks.js";
import { isTrained } from "../creature/creature.js";
import { type Harm, harmTaken } from "../health/health.js";
import { castingBegan } from "../spells.js";
import { exposed, presences, whichPresence } from "./presence.js";
import { EXORCISM_RULES } from "./reference.js";
import { haunting } from "./site.js";

export const CHANT_ROUNDS = 10;

/** Someone who cannot fail the check would otherwise roll it every round of a week's wait. */
const LONGEST_HOLD = 100;

interface Chant {
  /** `null` is the haunted site itself. */
  readonly presence: string | null;
  /** The checks passed so far. Each has held it for a round. */
  readonly held: number;
}

const TURNS = {
  begins: "begins the exorcism: ten rounds of chanting",
  interrupted: "is interrupted, and begins the ten rounds again next round",
  fails: "ends the formula, and nothing answers. The ten rounds must be chanted again",
  stops: "stops chanting",
} as const;

const turned = defineEvent<{ turn: keyof typeof TURNS }>({
  id: "d20.exorcism.turned",
  topic: OWN_SHEET,
  say: ({ turn }, name) => `${name} ${TURNS[turn]}.`,
});

const forced = defineEvent<{ presence: string | null; holding: boolean }>({
  id: "d20.exorcism.forced",
  tone: "relief",
  say: ({ presence, holding }, place) =>
    presence
      ? `${presence} ${holding ? "is held in its body for another round" : "is forced into a body for a round"}.`
      : `The haunting of ${place} ${holding ? "stays open to dispelling for another round" : "gathers, and for a round can be dispelled"}.`,
});

export function formulaCheck(exorcist: Character): Check {
  return skillCheck(exorcist, "knowledge-religion", 20, "the haunting");
}

export const chanting = characterTimer<Chant>({
  id: "d20.exorcism.chanting",
  topic: OWN_SHEET,
  phase: "recurring",
  upcoming: ({ name }, { held }) => ({
    text: `${name} ${held ? "keeps up" : "completes"} the exorcism, DC 20`,
    unless: "they are interrupted",
  }),
  fire(exorcist, { presence, held }) {
    const { place } = exorcist;
    if (!place || held === LONGEST_HOLD) return exorcist.record(turned, { turn: "stops" });
    if (!exorcist.check(formulaCheck(exorcist)))
      return exorcist.record(turned, { turn: held ? "stops" : "fails" });
    place.start(exposed, { presence }, ROUND);
    place.record(forced, { presence, holding: held > 0 });
    exorcist.start(chanting, { presence, held: held + 1 }, ROUND);
  },
});

function fallSilent(exorcist: Character): void {
  if (!exorcist.timers(chanting).length) return;
  exorcist.stop(chanting);
  exorcist.record(turned, { turn: "stops" });
}

/** There is nothing left to exorcise. */
export function endExorcisms(place: Place, presence: string | null): void {
  place.stop(exposed, (data) => data.presence === presence);
  for (const each of place.present) each.stop(chanting, (data) => data.presence === presence);
}

function chantsOf(exorcist: Character): Upkeep[] {
  return exorcist.timers(chanting).map(() => ({ effort: "full-round", end: () => fallSilent(exorcist) }));
}

/** With no `dc` there is no keeping on. */
function disturb(exorcist: Character, dc: number | undefined): void {
  const { presence } = chantOf(exorcist);
  if (dc && exorcist.check(skillCheck(exorcist, "concentration", dc, "interruption"))) return;
  exorcist.stop(chanting);
  exorcist.start(chanting, { presence, held: 0 }, (CHANT_ROUNDS + 1) * ROUND);
  exorcist.record(turned, { turn: "interrupted" });
}

function chantThrough(exorcist: Character, harm: Harm, points: number): void {
  const isBlow = harm === "damage" || harm === "nonlethal";
  if (isBlow && exorcist.timers(chanting).length && canAct(exorcist, "full-round"))
    disturb(exorcist, 10 + points);
}

const who = character({ label: "Exorcist" });

/** The presence named, the site if `site` is set, or else the only thing here. */
function targetIn(place: Place, presence: string | undefined, site: boolean): string | null {
  const here = [
    ...place.get(presences).all.map(({ name }) => name),
    ...(place.get(haunting).haunting ? [null] : []),
  ];
  const wanted = site ? null : (presence ?? here[0]);
  if (wanted === undefined) refuse(`Nothing haunts ${place.name}.`);
  if (!here.includes(wanted))
    refuse(wanted ? `${wanted} is not in ${place.name}.` : `${place.name} is not a haunted site.`);
  if (!site && !presence && here.length > 1) refuse(`More than one thing haunts ${place.name}. Say which.`);
  return wanted;
}

const begin = defineAction({
  id: "exorcism.begin",
  label: "Begin an exorcism",
  help: "Ten rounds of chanting and Knowledge (religion) DC 20 lay a haunting open. The rounds follow the clock.",
  group: "Haunt",
  inputs: { who, presence: whichPresence, site: flag({ label: "Of the haunted site itself" }) },
  rule(_, { who: exorcist, presence, site }) {
    const { name, place } = exorcist;
    if (!place) refuse(`${name} is not in any place.`);
    const target = targetIn(place, presence, site);
    if (!isTrained(exorcist, "knowledge-religion")) refuse(`${name} has no ranks in Knowledge (religion).`);
    assertCanAct(exorcist, "chant", "full-round");
    if (exorcist.timers(chanting).length) refuse(`${name} is already chanting.`);
    exorcist.start(chanting, { presence: target, held: 0 }, CHANT_ROUNDS * ROUND);
    exorcist.record(turned, { turn: "begins" });
  },
});

function chantOf(exorcist: Character): Chant {
  return exorcist.timers(chanting)[0]?.data ?? refuse(`${exorcist.name} is not chanting.`);
}

const interrupt = defineAction({
  id: "exorcism.interrupt",
  label: "Interrupt an exorcism",
  help: "This round is lost, and the ten rounds begin again with the next.",
  inputs: {
    who,
    dc: optional(
      number({
        label: "Concentration DC",
        help: "Blank for no check. Damage that is dealt in the app brings its own.",
        min: 1,
        max: 999,
      }),
    ),
  },
  rule: (_, { who: exorcist, dc }) => disturb(exorcist, dc),
});

const stop = defineAction({
  id: "exorcism.stop",
  label: "Stop an exorcism",
  help: "To turn the undead, or do anything else. What is laid open stays so for the rest of the round.",
  inputs: { who },
  rule(_, { who: exorcist }) {
    chantOf(exorcist);
    fallSilent(exorcist);
  },
});

function notesOn(exorcist: Character): Note[] {
  return exorcist.timers(chanting).map(({ data, left }) => ({
    title: "Exorcising",
    text: data.held
      ? "Chant on for another round's hold, or stop and turn it."
      : `${counted(Math.ceil((left ?? 0) / ROUND), "round")} of chanting to go, with no other action.`,
    topic: OWN_SHEET,
  }));
}

export const exorcism: Mechanic = {
  id: "d20.exorcism",
  title: "Exorcism",
  kinds: [turned, forced, chanting],
  actions: [begin, interrupt, stop],
  listeners: [
    left.listen(fallSilent),
    castingBegan.listen(fallSilent),
    upkeep.listen(chantsOf),
    harmTaken.listen(chantThrough),
    notes.listen(notesOn),
  ],
  reference: EXORCISM_RULES,
};
