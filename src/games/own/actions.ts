import { within } from "../../engine/errors.js";
import {
  type Action,
  BadInput,
  characterAction,
  choice,
  defineAction,
  dice,
  duration,
  type Field,
  flag,
  type Holder,
  loosely,
  number,
  refuse,
} from "../../engine/index.js";
import { STEP_KEYS } from "../../engine/steps.js";
import { durationOf, labelOf, wordsOf } from "./amounts.js";
import type { Compiler } from "./compiler.js";
import { refitAll } from "./moves.js";
import { NOWHERE } from "./read.js";
import type { Input, OwnAction } from "./rule-set.js";
import { scopeOf } from "./scope.js";

function fieldOf(input: Input): Field {
  const { type = "number", options = [], min, max } = input;
  const wording = { label: labelOf(input), ...(input.default !== undefined && { initial: input.default }) };
  if (type === "choice" && !options.length) throw new BadInput('A choice needs "options".', ["type"]);
  if (type === "choice") return choice({ ...wording, options });
  if (type === "number") return number({ ...wording, min, max });
  return { dice, duration, "yes-no": flag }[type](wording);
}

function inputOf(input: Input, { site }: Compiler): [string, Field] {
  const taken = [
    "who",
    "secret",
    ...STEP_KEYS,
    ...site.locals.keys(),
    ...site.sources.filter(({ mayBeBlank }) => !mayBeBlank).map(({ name }) => name),
  ];
  if (taken.some((name) => loosely(name) === loosely(input.name))) {
    throw new BadInput(`"${input.name}" already means something else. Give the input another name.`, [
      "name",
    ]);
  }
  const typed = { ...input, type: input.type ?? (input.options ? "choice" : "number") } as const;
  const field = fieldOf(typed);
  if (input.default !== undefined) within(["default"], () => field.read(input.default, NOWHERE));
  site.locals.set(input.name, typed);
  return [input.name, field];
}

export function actionOf(action: OwnAction, at: Compiler): Action {
  const { site, pieces } = at;
  const label = labelOf(action);
  const inputs = (action.inputs ?? []).map((each, index) =>
    within(["inputs", index], () => inputOf(each, at)),
  );
  const refusals = (action.refuse ?? []).map((each, index) =>
    within(["refuse", index], () => {
      if (/(?<![\p{L}])\d*d[\d%]/u.test(each.if)) throw new BadInput("A refusal cannot roll dice.", ["if"]);
      return { holds: at.test(each.if), reason: within(["because"], () => wordsOf(each.because, site)) };
    }),
  );
  const steps = at.steps("do", action.do);
  const { takes } = action;
  const seconds = takes && within(["takes"], () => durationOf(takes, site, label));
  const described = {
    id: action.name,
    label,
    help: action.help ?? `From the rule set “${pieces.set.name}”.`,
    group: pieces.set.name,
    secret: action.secret,
    inputs: Object.fromEntries(inputs),
    rule(holder: Holder, input: object): void {
      const scope = scopeOf(holder, { ...input });
      refitAll(pieces, scope.character);
      for (const { holds, reason } of refusals) if (holds(scope)) refuse(reason(scope));
      steps(scope);
      if (seconds) scope.campaign.thenWait(seconds(scope));
    },
  };
  return site.isPersonal ? characterAction(described) : defineAction(described);
}
