import {
  BadInput,
  type Campaign,
  type Character,
  character,
  characterAction,
  choice,
  defineAction,
  defineEvent,
  flag,
  number,
  OWN_SHEET,
  optional,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { same } from "../../../engine/json.js";
import { applyRule } from "../../../engine/perform.js";
import { recheck } from "../../common/scores.js";
import { hero } from "../hero/hero.js";
import { gainLevel } from "../hero/level.js";
import { hasStudied } from "../rituals/knowledge.js";
import { recast } from "../status.js";
import { type Build, LAST_LEVEL, upTo, withLevel } from "./build.js";
import { adopt, builtFrom } from "./built.js";
import { purpose } from "./core-abilities.js";
import { buildField, levelFields, roleField } from "./fields.js";
import { alike, ordinal, partsOf } from "./names.js";
import { PATHS } from "./paths.js";
import { newFaults, review } from "./review/index.js";
import { startFrom, withNextLevel } from "./start.js";
import { termsOf } from "./terms.js";
import { featsOf, rolesInWords } from "./totals.js";

const heroBuilt = defineEvent<{ roles: string; left: number }>({
  id: "true20.heroBuilt",
  topic: OWN_SHEET,
  tone: "quiet",
  say: ({ roles, left }, name) =>
    `${name}'s sheet is made up as ${roles}${left ? ", with choices still to make" : ""}.`,
});

const faultsExcused = defineEvent<{ faults: readonly string[] }>({
  id: "true20.faultsExcused",
  say: ({ faults }, name) => `The Narrator makes an exception for ${name}. ${faults.join(" ")}`,
});

const byLeave = flag({
  label: "The Narrator allows it anyway",
  help: "Each rule that is set aside goes in the journal.",
  rare: true,
});

/** A new hero may have studied before play began. One who is in play must be seen to. */
function unstudied(owner: Character, before: readonly string[], after: readonly string[]): string[] {
  return after.flatMap((feat) => {
    const { name, detail } = partsOf(feat);
    const isNew = alike(name, "Ritual Knowledge") && detail && !before.some((each) => alike(each, feat));
    return isNew && !hasStudied(owner, detail)
      ? `${feat} needs a week's study of the written ritual first.`
      : [];
  });
}

function takeUp(owner: Character, build: Build, excused: boolean): void {
  if (!build.levels.length) throw new BadInput("A hero needs at least one level.", ["build", "levels"]);
  const [before, terms] = [builtFrom(owner), termsOf(owner.campaign)];
  const remarks = review(build, terms);
  const faults = newFaults(before ? review(before, terms) : [], remarks).map(({ level, text }) =>
    level && build.levels.length > 1 ? `At ${ordinal(level)} level: ${text}` : text,
  );
  if (before) faults.push(...unstudied(owner, featsOf(before, terms), featsOf(build, terms)));
  if (faults.length && !excused) refuse(faults.join(" "));
  if (faults.length) owner.record(faultsExcused, { faults });

  adopt(owner, build);
  if (build.adversary !== Boolean(before?.adversary)) recast(owner, build.adversary);
  if (build.purpose && !same(build.purpose, before?.purpose)) owner.set(purpose, build.purpose);
  owner.record(heroBuilt, {
    roles: rolesInWords(build),
    left: remarks.filter(({ kind }) => kind === "open").length,
  });
  // Only a level that is new to a hero already in play brings the saves against disorders.
  if (!before || build.levels.length < before.levels.length) owner.set(hero, { level: build.levels.length });
  else if (build.levels.length > before.levels.length) {
    while (owner.get(hero).level < build.levels.length) gainLevel(owner);
  }
  recheck(owner);
}

function newcomer(campaign: Campaign, entry: object): Character {
  const refusal = applyRule(campaign, { do: "character.add", ...entry });
  if (refusal) refuse(refusal);
  return campaign.characters.at(-1) ?? refuse("Nobody was added.");
}

/** A level gained with no choices made still brings what the role gives, and one struck out takes it away. */
export function keepPace(owner: Character): void {
  const level = Math.min(owner.get(hero).level, LAST_LEVEL);
  let build = builtFrom(owner);
  if (build && build.levels.length > level) adopt(owner, upTo(build, level));
  while (build && build.levels.length < level) {
    build = withNextLevel(build, termsOf(owner.campaign));
    adopt(owner, build);
  }
}

const nature = {
  name: text({ label: "Name" }),
  virtue: optional(text({ label: "Virtue" })),
  vice: optional(text({ label: "Vice" })),
  wealth: optional(number({ label: "Wealth", min: -10, max: 99, rare: true })),
};

export const buildActions = [
  defineAction({
    id: "hero.start",
    label: "Start a hero from a path",
    help: "Adds a 1st-level hero with a path's skills and feats. Refine them in the builder.",
    inputs: {
      ...nature,
      path: choice({
        label: "Path",
        options: PATHS.map(({ name, role }) => ({ id: name, label: name, help: role })),
      }),
    },
    rule(campaign, { path, ...entry }) {
      const chosen = PATHS.find(({ name }) => name === path) ?? refuse(`There is no path called ${path}.`);
      takeUp(newcomer(campaign, entry), startFrom(chosen, termsOf(campaign)), false);
    },
  }),
  defineAction({
    id: "hero.build",
    label: "Build a hero",
    help: "Adds a hero made from a background and roles. It is refused, with the reasons, if it breaks a rule.",
    unlisted: true,
    inputs: { ...nature, build: buildField, byLeave },
    rule: (campaign, { build, byLeave, ...entry }) => takeUp(newcomer(campaign, entry), build, byLeave),
  }),
  defineAction({
    id: "hero.revise",
    label: "Revise a hero",
    help: "Replaces a hero's build. Each level that it adds is a level gained.",
    unlisted: true,
    inputs: { who: character({ label: "Who" }), build: buildField, byLeave },
    rule(_, { who, build, byLeave }) {
      if (same(build, builtFrom(who))) refuse("Nothing would change.");
      takeUp(who, build, byLeave);
    },
  }),
  characterAction({
    id: "hero.advance",
    label: "Gain a level in a role",
    help: "Gives a built hero a level, with its feat or power and its skill ranks.",
    inputs: {
      role: optional({ ...roleField, help: "The same as before, if left out." }),
      ...levelFields,
      byLeave,
    },
    rule(owner, { role, feats, powers, skills, ability, swap, byLeave }) {
      const build = builtFrom(owner) ?? refuse(`${owner.name} was not built from roles. Use “Gain a level”.`);
      const level = build.levels.length + 1;
      if (level > LAST_LEVEL) refuse(`The roles end at ${ordinal(LAST_LEVEL)} level.`);
      const next = withNextLevel(build, termsOf(owner.campaign));
      takeUp(
        owner,
        withLevel(next, level, { ...(role && { role }), feats, powers, skills, ability, swap }),
        byLeave,
      );
    },
  }),
];

export const actionsKinds: readonly StoredKind[] = [heroBuilt, faultsExcused];
