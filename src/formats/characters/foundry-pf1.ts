import { ABILITIES } from "../../engine/index.js";
import { modifierFor } from "../../games/d20/creature/creature.js";
import { at, listAt, numberAt, textAt } from "../json-path.js";
import { type Creature, SAVES } from "../reading.js";

/** A document's own data moved from `data` to `system` in Foundry 10. */
export function dataOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

const SAVE_ABILITY = { fort: "con", ref: "dex", will: "wis" };

/** pf1 stores only the parts of each total, so they are added up here as its sheet would. */
export function pathfinderNumbers(actor: unknown): {
  values: Creature["values"];
  estimated: string[];
  warnings: string[];
} {
  const data = dataOf(actor);
  const items = listAt(actor, "items");
  const classes = items
    .filter((item) => at(item, "type") === "class")
    .map(dataOf)
    .filter((each) => kindOf(each) !== "mythic");
  const changes = items.filter(isInUse).flatMap((item) => listAt(dataOf(item), "changes"));
  const level = classes.reduce<number>((sum, each) => sum + levelOf(each), 0) || undefined;
  const values: Record<string, number | null | undefined> = { level };
  const estimated: string[] = [];

  for (const id of ABILITIES) {
    // Packs leave out a score that is the default.
    const base =
      at(data, `abilities.${id}.value`) === undefined ? 10 : numberAt(data, `abilities.${id}.value`);
    values[id] = base ? base + bonusTo([id], changes) : null;
    if (base && (changes.some((change) => targetOf(change) === id) || !at(data, `abilities.${id}`)))
      estimated.push(id);
  }
  if (!level) {
    return {
      values,
      estimated,
      warnings: ["the file has no class levels, so its level and saves are unknown."],
    };
  }
  for (const id of SAVES) {
    const score = values[textAt(data, `attributes.savingThrows.${id}.ability`) || SAVE_ABILITY[id]] ?? 10;
    const base = numberAt(data, `attributes.savingThrows.${id}.base`) ?? 0;
    const fromClasses = classes.reduce<number>((sum, each) => sum + classSave(each, id), 0);
    values[id] = base + fromClasses + modifierFor(score) + bonusTo([id, "allSavingThrows"], changes);
    estimated.push(id);
  }
  return {
    values,
    estimated,
    warnings: ["pf1 stores no totals, so the saves are estimates. Check them against the sheet."],
  };
}

function kindOf(characterClass: unknown): string {
  return textAt(characterClass, "subType") || textAt(characterClass, "classType");
}

function levelOf(characterClass: unknown): number {
  return (
    numberAt(characterClass, "level") ??
    (at(characterClass, "levels") === undefined ? 1 : (numberAt(characterClass, "levels") ?? 0))
  );
}

function classSave(characterClass: unknown, save: string): number {
  const level = levelOf(characterClass);
  const isHigh = textAt(characterClass, `savingThrows.${save}.value`) === "high";
  if (kindOf(characterClass) === "prestige") return Math.floor((level + 1) / (isHigh ? 2 : 3));
  return isHigh ? 2 + Math.floor(level / 2) : Math.floor(level / 3);
}

function isInUse(item: unknown): boolean {
  const data = dataOf(item);
  if (at(item, "type") === "buff") return at(data, "active") === true;
  return at(data, "equipped") !== false && at(data, "disabled") !== true;
}

function targetOf(change: unknown): string {
  return textAt(change, "subTarget") || textAt(change, "target");
}

/** Plain numbers only, as a formula needs the whole sheet. Of two bonuses of one named type, the better counts. */
function bonusTo(targets: readonly string[], changes: readonly unknown[]): number {
  const byType = new Map<string, number>();
  for (const change of changes) {
    if (!targets.includes(targetOf(change)) || /set|=/.test(textAt(change, "operator"))) continue;
    const type = textAt(change, "modifier") || textAt(change, "type");
    const [sum, bonus] = [byType.get(type) ?? 0, numberAt(change, "formula") ?? 0];
    const stacks = bonus < 0 || /^(untyped|racial|circumstance|penalty|$)/.test(type);
    byType.set(type, stacks ? sum + bonus : Math.max(sum, bonus));
  }
  return [...byType.values()].reduce((sum, bonus) => sum + bonus, 0);
}
