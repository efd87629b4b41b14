import {
  characterAction,
  choice,
  choices,
  defineEvent,
  number,
  OWN_SHEET,
  optional,
  spelledOut,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { skillCheck } from "../hero/checks.js";
import { CHALLENGES, SOURCES, TOPICS } from "./tables.js";

export const researched = defineEvent<{ subject: string | null; found: boolean; seconds: number }>({
  id: "true20.researched",
  topic: OWN_SHEET,
  say: ({ subject, found, seconds }, name) =>
    `${name} spends ${spelledOut(seconds)} researching${subject ? ` ${subject}` : ""}, and finds ${found ? "what there is to find" : "nothing of use"}.`,
});

export const research = characterAction({
  id: "research",
  label: "Research a topic",
  help: "An hour among books and records, or less at a higher Difficulty. The clock moves on.",
  group: "Investigate",
  inputs: {
    subject: optional(text({ label: "Subject" })),
    topic: choice({ label: "How obscure", options: TOPICS, initial: "general" }),
    sources: choices({ label: "The sources are", options: SOURCES }),
    challenge: choice({ label: "Pace", options: CHALLENGES, initial: "none" }),
    difficulty: optional(
      number({
        label: "Or the topic's Difficulty",
        help: "Up to 30, for the most obscure lore. Sources and pace still add to it.",
        min: 0,
        max: 30,
        rare: true,
      }),
    ),
  },
  rule(character, input) {
    assertCanAct(character, "research");
    const topic = TOPICS.find(({ id }) => id === input.topic) ?? TOPICS[0];
    const pace = CHALLENGES.find(({ id }) => id === input.challenge) ?? CHALLENGES[0];
    const hindrances = [...SOURCES.filter(({ id }) => input.sources.includes(id)), pace];
    const difficulty = hindrances.reduce(
      (sum, each) => sum + each.difficulty,
      input.difficulty ?? topic.difficulty,
    );
    const found = skillCheck(character, "research", { difficulty });
    character.record(researched, { subject: input.subject ?? null, found, seconds: pace.seconds });
    character.campaign.thenWait(pace.seconds);
  },
});
