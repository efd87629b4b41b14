import { expect, test } from "vitest";
import { ABILITIES, capitalised, stats, totalOf } from "../../../engine/index.js";
import { table } from "../../../testing/table.js";
import { abilityCheck, skillCheck } from "../creature/checks.js";
import { SKILL_IDS } from "../creature/creature.js";

const SKILLS = {
  str: ["climb", "jump"],
  dex: ["balance", "escape-artist", "hide", "move-silently", "ride", "sleight-of-hand"],
  con: ["concentration"],
  int: ["knowledge-religion", "search", "spellcraft"],
  wis: ["listen", "sense-motive", "spot"],
  cha: ["bluff", "diplomacy", "gather-information", "handle-animal", "intimidate", "perform", "wild-empathy"],
};
const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
const based = (ability, value) => each([`${ability} check`, ...SKILLS[ability]], value);
const animals = (value) => each(["handle-animal", "ride", "wild-empathy"], value);
const initiative = (value) => ({ Init: value });

/** What follows when a score of 10 moves. */
function score(ability, change) {
  const modifier = Math.floor(change / 2);
  const follows = {
    str: { Melee: modifier, Damage: modifier },
    dex: { Ref: modifier, Ranged: modifier, AC: modifier, Init: modifier },
    con: { Fort: modifier, HP: 4 * modifier },
    wis: { Will: modifier },
  };
  return {
    [ability[0].toUpperCase() + ability.slice(1)]: change,
    ...based(ability, modifier),
    ...follows[ability],
  };
}

// Each row of the d10, as its three symptoms and everything that each changes. `{}` acts at some moment instead.
const ROWS = {
  corruption: [
    { "dead-eye": {}, "lips-shrink": based("cha", -2), "lich-eyes": {} },
    {
      "ear-scabs": { listen: -2 },
      "fingers-and-toes-fuse": { Melee: -2, Ranged: -2 },
      "shriveled-flesh": { HP: -4 },
    },
    {
      "gums-swell": {},
      "bones-thicken": { ...score("str", 2), ...score("dex", -4) },
      "great-swollen-growths": { AC: -2 },
    },
    { "feet-curl": { Speed: -10 }, "joint-pain": { Ref: -3 }, "spine-twists": score("dex", -2) },
    {
      lumps: {},
      "eruption-of-sores": { ...based("str", -1), ...based("cha", -1) },
      wrigglers: { ...score("str", -2), ...based("cha", -4), intimidate: 2 },
    },
    {
      "odor-of-decay": animals(-2),
      "paralyzed-face": { ...based("cha", -1), bluff: 1 },
      "nose-rots": score("cha", -2),
    },
    {
      palsy: { Ranged: -2 },
      "uncontrollable-seizures": initiative(-4),
      "skull-deformed": { ...score("int", -2), ...score("wis", -2), Will: -4 },
    },
    {
      "skin-seeps": { "escape-artist": 2, climb: -2, "sleight-of-hand": -2 },
      "blood-eruption": {},
      "internal-corruption": score("con", -2),
    },
    {
      "skin-sloughs": each(["diplomacy", "gather-information", "perform"], -2),
      "skin-thickens": { AC: 1, ...based("dex", -2), ...initiative(-2) },
      "skin-lichen": { ...based("str", -2), ...based("dex", -2), ...based("con", -2), ...initiative(-2) },
    },
    {
      winded: {},
      "chronic-illness": { Fort: -3 },
      "lungs-eaten-away": { ...score("str", -1), ...score("dex", -1), ...score("con", -1) },
    },
  ],
  depravity: [
    { aggressive: { AC: -1 }, treacherous: {}, murderous: {} },
    { bestial: { ...based("cha", -1), ...animals(2) }, deranged: based("int", -2), unbalanced: {} },
    { compulsive: {}, hysterical: {}, unresponsive: score("wis", -2) },
    { crazed: {}, jittery: {}, craven: {} },
    { disoriented: {}, hallucinating: initiative(-6), paranoid: {} },
    { "mildly-phobic": {}, "moderately-phobic": {}, "severely-phobic": {} },
    { neglectful: based("cha", -2), distracted: each(Object.values(SKILLS).flat(), -2), enthralled: {} },
    { opinionated: {}, solipsistic: {}, hubristic: {} },
    { prophetic: {}, delusional: based("wis", -2), apathetic: { ...score("cha", -2), ...score("wis", -2) } },
    {
      sycophantic: { listen: -2, spot: -2 },
      "weak-willed": { Will: -3 },
      fatalistic: { Fort: -3, Ref: -3, Will: -3 },
    },
  ],
};

function showing(track, row, count) {
  const ada = { name: "Ada", level: 4, hp: 30, [`${track}Row`]: row, [`${track}Symptoms`]: count };
  return table({ game: "d20", party: [ada] });
}

function numbersOf(game) {
  const ada = game.character();
  return Object.fromEntries([
    // The card leaves out a score that is as written.
    ...ABILITIES.map((id) => [capitalised(id), 10]),
    ...ada.campaign.gather(stats, ada).map(({ label, value }) => [label, Number(value.replace("−", "-"))]),
    ...SKILL_IDS.map((id) => [id, totalOf(skillCheck(ada, id, 0).modifiers)]),
    ...ABILITIES.map((id) => [`${id} check`, totalOf(abilityCheck(ada, id, 0).modifiers)]),
  ]);
}

const SYMPTOMS = Object.entries(ROWS).flatMap(([track, rows]) =>
  rows.flatMap((row, index) =>
    Object.entries(row).map(([id, changes], column) => [id, track, index + 1, column, changes]),
  ),
);

test.each(SYMPTOMS)(
  "%s, on the %s table's row %i, changes what it should and no more",
  (id, track, row, column, changes) => {
    const game = showing(track, row, column + 1);
    const [before, after] = [numbersOf(showing(track, row, column)), numbersOf(game)];
    const moved = Object.keys({ ...before, ...after }).map((name) => [
      name,
      (after[name] ?? 0) - (before[name] ?? 0),
    ]);
    expect(Object.fromEntries(moved.filter(([, by]) => by))).toEqual(changes);
    expect(game.sheet().symptoms.at(-1)).toBe(id);
    expect(game.sheet().symptoms).toHaveLength(id.endsWith("phobic") ? 1 : column + 1);
  },
);
