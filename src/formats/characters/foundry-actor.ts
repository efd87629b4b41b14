import { ABILITIES, BadInput, loosely } from "../../engine/index.js";
import { at, listAt, numberAt, textAt } from "../json-path.js";
import { oneLine } from "../plain-text.js";
import { type Creature, type Reading, reading, SAVES } from "../reading.js";
import { dataOf, pathfinderNumbers } from "./foundry-pf1.js";
import { alignmentIn, CREATURE_TYPE } from "./values.js";

export function isFoundryActor(document: unknown): boolean {
  return at(document, "items") !== undefined || at(dataOf(document), "abilities") !== undefined;
}

/** An actor from the D35E system, which stores its totals, or from pf1, which does not. */
export function readFoundryActor(actor: unknown): Reading {
  const name = oneLine(textAt(actor, "name"));
  const data = dataOf(actor);
  if (!name) return reading("a Foundry actor", { warnings: ["An actor with no name is left out."] });
  assertKnownSystem(actor, name);
  const { values, estimated, warnings } = storesTotals(data) ? storedNumbers(data) : pathfinderNumbers(actor);
  const adversary = loosely(textAt(actor, "type")) !== "character";
  const cr = adversary ? (numberAt(data, "details.cr") ?? numberAt(data, "details.cr.base")) : undefined;
  const alignment = alignmentIn(textAt(data, "details.alignment"));
  const character: Creature = {
    name,
    values: { ...values, cr: cr && exactRating(cr), alignment },
    estimated,
    scale: "score",
    type: typeOf(actor),
    adversary,
  };
  const isBlank = ABILITIES.every((id) => values[id] === 10) && !values.level;
  const blank = isBlank ? ["every score is 10 and there is no class, so this may be a blank sheet."] : [];
  return reading("a Foundry actor", {
    characters: [character],
    warnings: [...warnings, ...blank].map((text) => `${name}: ${text}`),
  });
}

function assertKnownSystem(actor: unknown, name: string): void {
  const system = ["_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId"]
    .map((path) => textAt(actor, path))
    .find(Boolean);
  const data = dataOf(actor);
  const isOfAnotherShape =
    ["abilities.str.proficient", "abilities.str.mod", "attributes.prof"].some(
      (path) => at(data, path) !== undefined,
    ) && !at(data, "attributes.savingThrows");
  if (system ? !/^(d35e|pf1)$/i.test(system) : isOfAnotherShape) {
    throw new BadInput(
      `${name} is a Foundry actor from ${system ? `the ${system}` : "another"} system. Only D35E and pf1 actors can be read.`,
    );
  }
  if (!at(data, "abilities"))
    throw new BadInput(`${name} looks like a Foundry actor, but it has no abilities.`);
}

/** Older pf1 files have the fields for totals too, left at zero. Only pf1 names the ability behind a save. */
function storesTotals(data: unknown): boolean {
  const isStale = at(data, "attributes.savingThrows.will.ability") && !numberAt(data, "attributes.hd.total");
  return (
    !isStale &&
    ["abilities.wis.total", "attributes.savingThrows.will.total"].every(
      (path) => numberAt(data, path) !== undefined,
    )
  );
}

function storedNumbers(data: unknown): ReturnType<typeof pathfinderNumbers> {
  const level = numberAt(data, "attributes.hd.total") || numberAt(data, "details.level.value") || undefined;
  // An ability that a creature lacks is stored as 0.
  const abilities = ABILITIES.map((id) => [id, numberAt(data, `abilities.${id}.total`) || null]);
  const saves = SAVES.map((id) => [id, numberAt(data, `attributes.savingThrows.${id}.total`)]);
  const values = { level, ...Object.fromEntries([...abilities, ...saves]) };
  return { values, estimated: [], warnings: level ? [] : ["there is no level."] };
}

/** Thirds and sixths are stored roughly, as 0.33 or 0.166. */
function exactRating(cr: number): number {
  return cr > 0 && cr < 1 ? 1 / Math.round(1 / cr) : cr;
}

/** An undead that was once human keeps its race, so its racial class is asked first. */
function typeOf(actor: unknown): string | undefined {
  const items = listAt(actor, "items");
  const names = [
    textAt(dataOf(actor), "attributes.creatureType"),
    ...items.filter((item) => at(item, "type") === "class").map((item) => textAt(item, "name")),
    ...items.map((item) => textAt(dataOf(item), "creatureType")),
  ];
  return CREATURE_TYPE.exec(names.join(", ").replace(/([a-z])([A-Z])/g, "$1 $2"))?.[1]?.toLowerCase();
}
