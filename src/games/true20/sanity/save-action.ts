import {
  BadInput,
  type Character,
  character,
  characterAction,
  choice,
  choices,
  flag,
  type InputOf,
  keysOf,
  number,
  optional,
  optionsOf,
  refuse,
  signed,
  text,
  titleOf,
} from "../../../engine/index.js";
import { afflictionsOf } from "../disorders/afflictions.js";
import { ifFailed } from "../hero/actions.js";
import { circumstances } from "../hero/checks.js";
import { CREATURE_TYPES, SHOCKS, SITUATIONS } from "./charts.js";
import { withoutSanity } from "./house-rules.js";
import { type Outlook, outlookOf } from "./outlook.js";
import { makesSanitySaves, type SanityTerms, sanitySave } from "./save.js";
import { difficultyOfLevel, menaceOf } from "./threats.js";
import { dreadOf } from "./track.js";

function phobiasOf(each: Character): string[] {
  return afflictionsOf(each, "phobia").flatMap(({ subject }) => subject ?? []);
}

const inputs = {
  kind: optional(choice({ label: "Fear or Terror", options: ["fear", "terror"] })),
  level: optional(
    number({ label: "Fear or Terror level", help: "The Difficulty is 15 more.", min: -15, max: 80 }),
  ),
  difficulty: optional(number({ label: "Difficulty", min: 0, max: 99 })),
  shock: optional(
    choice({
      label: "Or a common shock",
      options: optionsOf(SHOCKS),
    }),
  ),
  from: optional(character({ label: "Or a creature in the campaign", rare: true })),
  creature: optional(
    choice({
      label: "Creature type",
      help: "Settles whether it is Fear or Terror.",
      options: keysOf(CREATURE_TYPES),
      rare: true,
    }),
  ),
  situation: choices({
    label: "Situation",
    options: SITUATIONS.map(({ id, label, value }) => ({ id, label: `${label} ${signed(value)}` })),
  }),
  seen: flag({ label: "Add company, light and wounds", help: "As they stand for each character." }),
  modifier: number({ label: "Other modifier", initial: 0, min: -99, max: 99, rare: true }),
  cause: optional(text({ label: "What they face", help: "For the journal." })),
  phobia: optional(
    text({
      label: "It stirs a phobia of",
      help: "Harder for whoever has that phobia.",
      rare: true,
      suggestions: ({ party }) => [...new Set(party.flatMap(phobiasOf))],
    }),
  ),
  ifFailed,
};

type Threat = Pick<SanityTerms, "kind" | "difficulty" | "cause">;

function threatOf({ kind, level, difficulty, shock, from, creature }: InputOf<typeof inputs>): Threat {
  if ([level, difficulty, shock, from].filter((given) => given !== undefined).length !== 1) {
    throw new BadInput(
      'A Sanity save needs one, and only one, of a level, a Difficulty, a shock and a creature ("from").',
    );
  }
  if (shock)
    return { ...SHOCKS[shock], kind: kind ?? SHOCKS[shock].kind, cause: SHOCKS[shock].label.toLowerCase() };
  if (from) {
    const menace = menaceOf(from) ?? refuse(`${from.name} has no Fear or Terror level.`);
    return { kind: kind ?? menace.kind, difficulty: difficultyOfLevel(menace.level), cause: from.name };
  }
  const settled = kind ?? (creature && CREATURE_TYPES[creature]);
  if (!settled) throw new BadInput('Say whether it is Fear or Terror ("kind").', ["kind"]);
  if (settled === "either")
    throw new BadInput('Its looks decide between Fear and Terror: give "kind".', ["kind"]);
  const cause = creature && titleOf(creature).toLowerCase();
  return { kind: settled, difficulty: difficulty ?? difficultyOfLevel(level ?? 0), cause };
}

function termsFor(each: Character, input: InputOf<typeof inputs>): SanityTerms {
  const { situation, seen, modifier, phobia, ifFailed } = input;
  const { kind, difficulty, cause } = threatOf(input);
  return {
    kind,
    difficulty: difficulty + dreadOf(each, phobia),
    cause: input.cause ?? cause,
    situation,
    seen,
    modifiers: circumstances(modifier),
    ifFailed,
  };
}

export const saveAction = characterAction({
  id: "sanity.save",
  label: "Sanity save",
  help: "A save against Fear or Terror. A failure marks the mental health track.",
  group: "Sanity",
  inputs,
  unavailable: withoutSanity,
  picture: (each, input): Outlook[] =>
    makesSanitySaves(each) ? [outlookOf(each, termsFor(each, input))] : [],
  rule(each, input) {
    const terms = termsFor(each, input);
    if (each === input.from) return;
    if (menaceOf(each)) refuse(`${each.name} causes Fear or Terror, and so feels neither.`);
    sanitySave(each, terms);
  },
});
