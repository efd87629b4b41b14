import { within } from "../../engine/errors.js";
import { BadInput, together } from "../../engine/index.js";
import { damageDealt } from "../common/harm.js";
import { assertPersonal, durationOf, labelOf, named, wordsOf } from "./amounts.js";
import type { Compilers } from "./compiler.js";
import { LIMITS } from "./grammar.js";
import { MOVES, takeOut, whileInPlay } from "./moves.js";
import { ROLLS } from "./rolls.js";
import type { Verb } from "./rule-set.js";
import { holderIn } from "./scope.js";
import { TABLES } from "./tables.js";

/** What `each` counts for towards a rule's limit, which so allows it inside itself only once. */
const A_PARTY = 20;

const YES_OR_NO = [
  { id: "yes", label: "Yes" },
  { id: "no", label: "No" },
];

export const COMPILERS: Compilers<Verb> = {
  ...MOVES,
  ...ROLLS,
  ...TABLES,

  roll({ roll, as }, at) {
    const amount = at.amount("roll", roll, { label: labelOf({ name: as }) });
    const keep = at.keeping(as);
    return (scope) => keep(scope.values, amount(scope));
  },

  give({ give, for: length }, at) {
    const condition = within(["give"], () => named(at.pieces.conditions, give, "condition"));
    condition.lasts ||= !length;
    const seconds = length ? within(["for"], () => durationOf(length, at.site, condition.label)) : () => null;
    return whileInPlay(at, "A condition", (character, scope) =>
      condition.give(character, seconds(scope), scope.row),
    );
  },

  end({ end }, at) {
    const condition = within(["end"], () => named(at.pieces.conditions, end, "condition"));
    return whileInPlay(at, "A condition", (character) => condition.end(character));
  },

  start({ start, after }, { pieces, site }) {
    const trigger = within(["start"], () => pieces.timed(start, site));
    const seconds = after ? within(["after"], () => durationOf(after, site, trigger.label)) : undefined;
    return (scope) => trigger.start(scope, seconds);
  },

  stop({ stop }, { pieces, site }) {
    const trigger = within(["stop"], () => pieces.timed(stop, site));
    return (scope) => trigger.holderIn(scope).stop(trigger.timer);
  },

  out({ out }, at) {
    const status = within(["out"], () => at.pieces.status(out));
    return whileInPlay(at, '"out"', (character) => takeOut(character, status, at.pieces));
  },

  damage({ damage }, at) {
    at.pieces.blows++;
    const amount = at.amount("damage", damage, { label: "Damage" });
    return whileInPlay(at, "Damage", (character, scope) => {
      const points = amount(scope);
      if (points <= 0) return;
      at.pieces.voice.say(
        character,
        "harm",
        `${character.name} takes ${points} damage.`,
        `${character.name} is hurt.`,
      );
      scope.campaign.announce(damageDealt, character, points);
    });
  },

  say({ say }, { pieces, site }) {
    const words = within(["say"], () => wordsOf(say, site));
    const hasNumbers = /\{(?!name\})/.test(say);
    return (scope) => {
      const text = words(scope);
      pieces.voice.say(holderIn(scope), "plain", text, hasNumbers ? undefined : text);
    };
  },

  ask(step, at) {
    const words = within(["ask"], () => wordsOf(step.ask, at.site));
    const [yes, no] = [at.steps("yes", step.yes), at.steps("no", step.no)];
    return (scope) => {
      const answer = holderIn(scope).choose({ label: words(scope), options: YES_OR_NO, fallback: "no" });
      (answer === "yes" ? yes : no)(scope);
    };
  },

  each(step, at) {
    if (step.each === "others") assertPersonal(at.site, '"others"');
    const steps = at.repeated(A_PARTY, { ...at.site, isPersonal: true }).steps("do", step.do);
    return (scope) => {
      const chosen = scope.campaign.party.filter(
        (each) => step.each !== "others" || each !== scope.character,
      );
      together(chosen, (character) => steps({ ...scope, character, values: { ...scope.values } }));
    };
  },

  repeat(step, at) {
    const most = typeof step.repeat === "number" ? step.repeat : LIMITS.repeats;
    if (most < 0 || most > LIMITS.repeats) {
      throw new BadInput(`Steps can be repeated from 0 to ${LIMITS.repeats} times.`, ["repeat"]);
    }
    const count = at.amount("repeat", step.repeat, { label: "Times" });
    const steps = at.repeated(most).steps("do", step.do);
    return (scope) => {
      for (let left = Math.min(most, count(scope)); left > 0; left--) steps(scope);
    };
  },

  run({ run }, at) {
    const actions = at.pieces.set.actions ?? [];
    const action = within(["run"], () => named(actions, run, "action of this set"));
    const lacking = action.inputs?.find(({ name }) => !at.site.locals.has(name));
    if (lacking) {
      throw new BadInput(`"${action.name}" needs "${lacking.name}". Name it first, with "roll" and "as".`, [
        "run",
      ]);
    }
    if (action.for !== "party") assertPersonal(at.site, `"${action.name}"`);
    const path = ["actions", actions.indexOf(action)];
    return at.following(`the action "${action.name}"`, path, at.site, (inner) =>
      inner.steps("do", action.do),
    );
  },

  if(step, at) {
    const [holds, then, otherwise] = [at.test(step.if), at.steps("do", step.do), at.steps("else", step.else)];
    return (scope) => (holds(scope) ? then : otherwise)(scope);
  },
};
