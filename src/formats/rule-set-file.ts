import { isMap, isSeq } from "yaml";
import { BadInput, type Campaign, type Game } from "../engine/index.js";
import { GAMES, rulesFor } from "../games/index.js";
import { readRuleSet } from "../games/own/read.js";
import type { RuleSet } from "../games/own/rule-set.js";
import { isCalled, ruleSets, SHIPPED_SETS, setNamed } from "../games/own/shelf.js";
import { withScenario } from "../scenario/yaml.js";
import { decode } from "./decode.js";
import { type ExportedFile, fileStem } from "./exported-file.js";
import { fieldsOfFile } from "./top-fields.js";
import { asYaml } from "./yaml-text.js";

const LARGEST_KB = 200;

const LISTS = ["scores", "tracks", "conditions", "actions", "triggers", "tables"];

/** It has a set's lists, of named items or with nothing else. Ask `isScenario` first, since a scenario has tables too. */
export function isRuleSet(bytes: Uint8Array): boolean {
  const fields = fieldsOfFile(bytes, LISTS);
  const lists = LISTS.map((key) => fields.get(key)).filter(isSeq);
  const hasNoOthers = [...fields.keys()].every((key) => ["name", "about", ...LISTS].includes(key));
  return lists.some(({ items }) => {
    const records = items.filter(isMap);
    return hasNoOthers ? records.length > 0 || !items.length : records.some((item) => item.has("name"));
  });
}

function faultOver(game: Game, set: RuleSet, campaign?: Campaign): BadInput | undefined {
  const others = campaign?.get(ruleSets).sets.filter((each) => !isCalled(set.name)(each)) ?? [];
  try {
    rulesFor(game, campaign?.state.houseRules ?? {}, [...others, set]);
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return new BadInput(error.message, error.path.slice(1));
    throw error;
  }
}

/** A file's rule set, which fits the campaign, or with none some game. A complaint names the file and the line. */
export function ruleSetIn(name: string, bytes: Uint8Array, campaign?: Campaign): RuleSet {
  if (bytes.length > LARGEST_KB * 1024) {
    throw new BadInput(`${name}: too large for a rule set. The limit is ${LARGEST_KB} kB.`);
  }
  return withScenario(name, decode(bytes), (raw) => {
    const set = readRuleSet(raw);
    const faults = (campaign ? [campaign.rulebook.game] : GAMES).map((game) =>
      faultOver(game, set, campaign),
    );
    if (faults.every(Boolean)) throw faults.at(-1);
    return set;
  });
}

/** One of the campaign's sets, which need not be named if it is the only one, or one that ships. */
export function ruleSetFile(campaign: Campaign, named: string | undefined): ExportedFile {
  const { sets } = campaign.get(ruleSets);
  if (!named && sets.length !== 1) throw new BadInput("Say which rule set to export.", ["set"]);
  const set = setNamed([...sets, ...SHIPPED_SETS], named || sets[0]?.name);
  return { name: `${fileStem(set.name, "rules")}.yaml`, text: asYaml(set) };
}
