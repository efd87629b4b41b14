import {
  type Action,
  type Character,
  character,
  characters,
  counted,
  defineAction,
  type Fields,
  flag,
  type InputOf,
  idOf,
  type Listener,
  type Modifier,
  number,
  refuse,
  totalOf,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { assertUnbarred } from "../corruption/price-tags.js";
import { abilityCheckLines, nonZero } from "../hero/bonuses.js";
import { AID_BONUS } from "../hero/checks.js";
import { hero } from "../hero/hero.js";
import { adeptLine, extraTimeLine, MOST_TIME, type RitualAbility } from "./formula.js";
import { knowsByHeart } from "./knowledge.js";
import { type Reckoning, type RitualTerms, reckon } from "./reckoning.js";
import { type Ending, endings, performing, riteOf, ritualBegun, verdictIn } from "./rite.js";

/** What a ritual's description comes to, for this ritualist on this occasion. */
interface Plan<Subject> {
  readonly name: string;
  readonly power: string;
  readonly ability: RitualAbility;
  readonly difficulty: readonly Modifier[];
  readonly aids: readonly Modifier[];
  readonly seconds: number;
  readonly fatiguing: boolean;
  readonly fewestAssistants?: number;
  /** What an assistant who passes is worth, if not the usual 2. */
  aidFrom?(assistant: Character): number;
  /** Whatever the ending needs to know, as plain data. */
  readonly subject: Subject;
}

interface Ritual<Inputs extends Fields, Subject> extends Ending<Subject> {
  readonly label: string;
  readonly help: string;
  readonly inputs: Inputs;
  readonly unavailable?: Action["unavailable"];
  /** It may refuse, and must change nothing. */
  plan(ritualist: Character, input: InputOf<Inputs>): Plan<Subject>;
  /** What happens as the chanting starts. */
  begin?(participants: readonly Character[], input: InputOf<Inputs>): void;
}

const PEOPLE = {
  ritualist: character({ label: "Ritualist" }),
  assistants: characters({ label: "Assistants", initial: [] }),
};

const MANNER = {
  timeMultiple: number({
    label: "Times as long",
    help: "Each multiple past the first takes 1 off the Difficulty.",
    initial: 1,
    min: 1,
    max: MOST_TIME,
  }),
  roundByRound: flag({
    label: "Round by round",
    help: "The clock stays still, so that it can be interrupted. The dice fall when its time is up.",
    rare: true,
  }),
  fromMemory: flag({
    label: "From memory",
    help: "With no written ritual. Needs Ritual Knowledge.",
    rare: true,
  }),
  adjust: number({ label: "Add to Difficulty", initial: 0, min: -50, max: 50, rare: true }),
};

type Common = InputOf<typeof PEOPLE & typeof MANNER>;

function aidFrom(assistant: Character, plan: Plan<unknown>): number {
  return plan.aidFrom?.(assistant) ?? AID_BONUS;
}

function termsOf(plan: Plan<unknown>, { ritualist, assistants, timeMultiple, adjust }: Common): RitualTerms {
  const narrator = { source: "The Narrator's adjustment", value: adjust };
  return {
    difficulty: nonZero([...plan.difficulty, narrator, extraTimeLine(timeMultiple)]),
    ability: abilityCheckLines(ritualist, plan.ability),
    aids: nonZero([adeptLine(ritualist.get(hero).adeptLevel), ...plan.aids]),
    assistants: assistants.map((assistant) => ({
      name: assistant.name,
      bonus: totalOf(abilityCheckLines(assistant, plan.ability)),
      gives: aidFrom(assistant, plan),
    })),
    seconds: plan.seconds * timeMultiple,
    fatiguing: plan.fatiguing,
  };
}

function assertReady(plan: Plan<unknown>, { ritualist, assistants, fromMemory }: Common): void {
  for (const each of [ritualist, ...assistants]) {
    if (!each.inPlay) refuse(`${each.name} is out of play.`);
    assertCanAct(each, each === ritualist ? "lead a ritual" : "assist in a ritual");
    const busy = riteOf(each);
    if (busy) refuse(`${each.name} is in the middle of ${busy.name}.`);
  }
  const { name, power, fewestAssistants = 0 } = plan;
  assertUnbarred(ritualist, idOf(power));
  if (assistants.length < fewestAssistants) {
    refuse(`${name} needs at least ${counted(fewestAssistants, "assistant")} besides the ritualist.`);
  }
  if (fromMemory && !knowsByHeart(ritualist, plan)) {
    refuse(`${ritualist.name} needs the written ritual, or the feat Ritual Knowledge (${power}).`);
  }
}

/** A ritual as an action: assistants, extra time, adept levels and fatigue work alike for all of them. */
export function defineRitual<Inputs extends Fields, Subject>(
  ritual: Ritual<Inputs, Subject>,
): Action & { readonly ending: Listener } {
  const ending = endings.listen((kind) => (kind === ritual.id ? [ritual] : []));
  const prepare = (given: InputOf<Fields>) => {
    const read = given as Common & InputOf<Inputs>;
    const input = { ...read, assistants: read.assistants.filter((each) => each !== read.ritualist) };
    const plan = ritual.plan(input.ritualist, input);
    assertReady(plan, input);
    return { input, plan, terms: termsOf(plan, input) };
  };
  const action = defineAction<Fields>({
    id: `ritual.${ritual.id}`,
    label: ritual.label,
    help: ritual.help,
    group: "Ritual",
    unavailable: ritual.unavailable,
    inputs: { ...PEOPLE, ...ritual.inputs, ...MANNER },
    picture: (_, given): Reckoning => reckon(prepare(given).terms),
    verdictIn: (event, { ritualist }) => verdictIn(event, ritualist as Character),
    rule(campaign, given) {
      const { input, plan, terms } = prepare(given);
      const { ritualist, assistants } = input;
      const { name, power, ability, fatiguing, subject } = plan;
      const { aids, seconds } = terms;
      const difficulty = totalOf(terms.difficulty);
      const helpers = assistants.map((each) => ({ id: each.id, gives: aidFrom(each, plan) }));
      const rite = {
        kind: ritual.id,
        name,
        power,
        ability,
        difficulty,
        aids,
        fatiguing,
        subject,
        faltered: [],
      };
      campaign.start(performing, { ...rite, ritualist: ritualist.id, assistants: helpers }, seconds);
      ritualist.record(ritualBegun, {
        ritual: name,
        assistants: assistants.map((each) => each.name),
        difficulty,
        seconds,
      });
      const participants = campaign.inPlay.filter((each) => each === ritualist || assistants.includes(each));
      ritual.begin?.(participants, input);
      if (!input.roundByRound) campaign.thenWait(seconds);
    },
  });
  return { ...action, ending };
}
