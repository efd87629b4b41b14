import { passes } from "../../engine/checks.js";
import { within } from "../../engine/errors.js";
import {
  ABILITIES,
  BadInput,
  type Check,
  findNamed,
  type Holder,
  type Modifier,
  parseFormula,
  together,
  totalOf,
} from "../../engine/index.js";
import { needsAtMost } from "../common/roll-under.js";
import { assertPersonal, labelOf, spanOf } from "./amounts.js";
import { targetOf } from "./comparisons.js";
import type { Compiler, Compilers } from "./compiler.js";
import { LIMITS } from "./grammar.js";
import { whileInPlay } from "./moves.js";
import { rollsIn } from "./pieces.js";
import type { Steps } from "./rule-set.js";
import { holderIn, type Run, type Scope } from "./scope.js";

// The steps that pass or fail.

function branching(at: Compiler, step: { pass?: Steps; fail?: Steps }, passed: Run<boolean>): Run {
  const [pass, fail] = [at.steps("pass", step.pass), at.steps("fail", step.fail)];
  const run: Run = (scope) => (passed(scope) ? pass : fail)(scope);
  return at.site.isPersonal ? whileInPlay(at, "A check", (_, scope) => run(scope)) : run;
}

function modifiersTo(check: string, { pieces }: Compiler): Run<Modifier[]> {
  pieces.checks.add(check);
  const tags = [pieces.checkTag(check), pieces.checkTag()];
  return ({ character }) => (character && pieces.hasBearing ? character.modifiers(...tags) : []);
}

/** Halved and halved again, so that a forecast follows each count of hits and not each fall of the dice. */
function hitsOf(
  holder: Holder,
  count: number,
  label: string,
  sides: number,
  from: number,
  to: number,
): number {
  if (count < 2) {
    const read = (face: number): number => Number(face >= from && face <= to);
    return count && holder.rollOn({ label, sides, ofCheck: true, read });
  }
  const halves = [Math.floor(count / 2), Math.ceil(count / 2)];
  const hits = together(halves, (half) => holder.consult(hitsOf, half, label, sides, from, to));
  return hits.reduce((sum, each) => sum + each);
}

export const ROLLS: Compilers<"check" | "save" | "pool"> = {
  check(step, at) {
    const label = step.check;
    const [{ leaning, margin }, written] = within(["needs"], () => targetOf(step.needs));
    const target = at.amount("needs", written, { label });
    const roll = at.amount("roll", step.roll, { label, ofCheck: true });
    const sides = /^1?d(\d+|%)$/i.test(String(step.roll)) ? parseFormula(String(step.roll)).most : undefined;
    const plus = step.plus === undefined ? undefined : at.amount("plus", step.plus, { label });
    const source = /^[\p{L}-]+$/u.test(String(step.plus)) ? labelOf({ name: String(step.plus) }) : "Bonus";
    const standing = modifiersTo(label, at);
    const keep = at.keeping(step.as);
    /** A modifier always helps by being high, so in a roll under it moves the target. */
    const termsIn = (scope: Scope): Check => {
      const own = plus ? [{ source, value: plus(scope) }] : [];
      const [edge, modifiers] = [target(scope) + margin, standing(scope)];
      if (leaning > 0) return { label, sides, difficulty: edge, modifiers: [...own, ...modifiers] };
      const difficulty = edge + totalOf(modifiers);
      const needs = needsAtMost(edge, modifiers);
      return { label, sides, difficulty, modifiers: own, needs, passes: (_, total) => total <= difficulty };
    };
    return branching(at, step, (scope) => {
      const holder = holderIn(scope);
      if (sides && !step.as) return holder.check(termsIn(scope));
      const rolled = sides ? 0 : roll(scope);
      const check = termsIn(scope);
      const total = sides
        ? holder.gradedCheck(check, (_, sum) => sum)
        : rolled + totalOf(check.modifiers ?? []);
      const passed = passes(check, total, total);
      keep(scope.values, total);
      if (!sides) {
        const needs = check.needs ? `, ${check.needs}` : ` vs ${check.difficulty}`;
        const words = `${holder.name || "The party"} ${passed ? "passes" : "fails"} ${label}: ${total}${needs}.`;
        at.pieces.voice.say(holder, "plain", words);
      }
      return passed;
    });
  },

  save(step, at) {
    const { set, base } = at.pieces;
    const { saves = {}, abilities, name } = base.game;
    const known = rollsIn(base.game);
    if (!known.length) throw new BadInput(`${name} has no saves of its own. Use a "check".`, ["save"]);
    const save = within(["save"], () => findNamed(known, step.save, `save in ${name}`, (each) => [each]));
    const dc = at.amount("dc", step.dc ?? 15, { label: "Difficulty" });
    const ability = ABILITIES.find((each) => each === save);
    assertPersonal(at.site, "A save");
    return branching(at, step, (scope) => {
      const { character } = scope as Required<Scope>;
      if (ability) return abilities.check(character, ability, dc(scope), set.name);
      return saves[save]?.(character, dc(scope), set.name) ?? false;
    });
  },

  pool(step, at) {
    const { sides = 6 } = step;
    const { least, most } = within(["sides"], () => parseFormula(`d${sides}`));
    const hits = within(["hits"], () => spanOf(step.hits));
    const [from, to] = [Math.max(least, hits.from), Math.min(most, hits.to)];
    if (from > to) throw new BadInput(`A d${sides} never shows ${step.hits}.`, ["hits"]);
    if (Number(step.pool) > LIMITS.pool)
      throw new BadInput(`A pool has at most ${LIMITS.pool} dice.`, ["pool"]);
    const label = at.pieces.set.name;
    const count = at.amount("pool", step.pool, { label });
    const [{ holds }, written] = within(["needs"], () => targetOf(step.needs ?? "at least 1"));
    const target = at.amount("needs", written, { label });
    const standing = modifiersTo("pools", at);
    const keep = at.keeping(step.as);
    at.spend(LIMITS.pool);
    return branching(at, step, (scope) => {
      const holder = holderIn(scope);
      const dice = Math.max(0, Math.min(LIMITS.pool, count(scope) + totalOf(standing(scope))));
      const found = holder.consult(hitsOf, dice, label, sides, from, to);
      keep(scope.values, found);
      const words = `${holder.name || "The party"} rolls ${dice}d${sides}: ${found || "none"} showing ${step.hits}.`;
      at.pieces.voice.say(holder, "plain", words);
      return holds(found, target(scope));
    });
  },
};
