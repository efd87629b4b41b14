import { Campaign } from "../../engine/campaign.js";
import { type Path, within } from "../../engine/errors.js";
import { BadInput, type Character, type Fields, loosely } from "../../engine/index.js";
import type { Rulebook } from "../../engine/rulebook.js";
import { newWorld } from "../../engine/world.js";
import { labelOf } from "./amounts.js";
import { type Compiled, compile } from "./compile.js";
import type { Base } from "./pieces.js";
import { readRuleSet } from "./read.js";
import type { RuleSet } from "./rule-set.js";
import type { Source } from "./scope.js";

/** The numbers that a game has on a character: as they stand on the sheet, or else as they were typed. */
function baseOf(rulebook: Rulebook): Base {
  const { game, mechanics, sheetFields } = rulebook;
  const nobody = new Campaign(newWorld(game.id), rulebook).addCharacter("");
  const typed = mechanics.flatMap(({ characterEntry: entry }) =>
    Object.keys(entry?.fields ?? {}).map(
      (name) => [name, (each: Character) => entry?.read(each)[name]] as const,
    ),
  );
  const readers = new Map<string, (character: Character) => unknown>([
    ...typed,
    ...Object.entries(sheetFields),
  ]);
  const fields: Fields = Object.assign({}, ...mechanics.map(({ characterEntry }) => characterEntry?.fields));
  const isBlankNumber = (name: string): boolean =>
    sheetFields[name]?.(nobody) === null && fields[name]?.shape(nobody.campaign).kind === "number";
  const sources = [...readers]
    .filter(([name, read]) => typeof read(nobody) === "number" || isBlankNumber(name))
    .map(
      ([name, read]): Source => ({
        name,
        label: labelOf({ name }),
        isPersonal: true,
        mayBeBlank: isBlankNumber(name),
        read: ({ character }) => Math.floor(Number(read(character as Character) ?? 0)),
      }),
    );
  return { game, sources };
}

/** Who has which name. A name is refused to a second comer, naming both. */
class Names {
  private readonly owners = new Map<string, string>();

  constructor({ game, mechanics, sheetFields, actions }: Rulebook) {
    const typed = mechanics.flatMap(({ characterEntry }) => Object.keys(characterEntry?.fields ?? {}));
    for (const name of ["who", "do", "hour", "conditions", ...typed, ...Object.keys(sheetFields)]) {
      this.owners.set(`name ${loosely(name)}`, game.name);
    }
    for (const id of ["undo", "redo", "own.adjust", "own.give", "own.end", ...actions.map(({ id }) => id)]) {
      this.owners.set(`action ${loosely(id)}`, game.name);
    }
  }

  claimAll(set: RuleSet): void {
    const claim = (noun: string, name: string, path: Path): void => {
      const key = `${noun} ${loosely(name)}`;
      const owner = this.owners.get(key);
      this.owners.set(key, set.name);
      if (owner === undefined) return;
      const who = owner === set.name ? `“${owner}” twice uses` : `“${owner}” and “${set.name}” both use`;
      throw new BadInput(
        `${who} the ${noun === "name" ? noun : `${noun} name`} "${name}". Give it another in the set.`,
        path,
      );
    };
    claim("rule set", set.name, ["name"]);
    const nouns = {
      scores: "name",
      tracks: "name",
      conditions: "condition",
      actions: "action",
      triggers: "trigger",
      tables: "table",
    };
    for (const [key, noun] of Object.entries(nouns)) {
      set[key as keyof typeof nouns]?.forEach(({ name }, index) => {
        claim(noun, name, [key, index, "name"]);
      });
    }
  }
}

/** Compiles sets over a rulebook that has none. A fault's path starts at the index of its set. */
export function layOver(rulebook: Rulebook, sets: readonly unknown[]): Compiled[] {
  const [base, names] = [baseOf(rulebook), new Names(rulebook)];
  return sets.map((raw, index) =>
    within([index], () => {
      // Stored sets are read again, since an imported campaign's may be anything.
      const set = readRuleSet(raw);
      names.claimAll(set);
      return compile(set, base);
    }),
  );
}
