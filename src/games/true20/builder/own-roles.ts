import {
  BadInput,
  type Campaign,
  choice,
  defineAction,
  defineEvent,
  number,
  optional,
  optionsOf,
  refuse,
  text,
} from "../../../engine/index.js";
import { replacedAmong, replaces } from "../../common/replacing.js";
import { SAVE_OPTIONS } from "../hero/hero.js";
import { builtFrom } from "./built.js";
import { names } from "./fields.js";
import { alike } from "./names.js";
import { COMBAT, POWER_PROGRESSIONS, ROLE_TYPES, ROLES, type Role, SKILL_PROGRESSIONS } from "./roles.js";
import { ownRoles } from "./terms.js";

export const roleChanged = defineEvent<{ role: string; defined: boolean }>({
  id: "true20.roleChanged",
  tone: "quiet",
  say: ({ role, defined }) => `The Narrator ${defined ? "defines" : "withdraws"} the ${role} role.`,
});

const MOST_ROLES = 50;

/** Why a role of the Narrator's own cannot be as it is. */
function faultOfRole({ name, skills, powers, powerList = [] }: Role): string | undefined {
  if (!name.trim()) return "The role needs a name.";
  if (ROLES.some((role) => alike(role.name, name))) return `${name} is already a role of the book.`;
  if (!SKILL_PROGRESSIONS[skills]) return `A role has 4, 6 or 8 skills, not ${skills}.`;
  if (POWER_PROGRESSIONS[powers].listed && !powerList.length)
    return "A narrow or broad progression needs a list of powers.";
  return undefined;
}

function refuseIfTaken(campaign: Campaign, name: string): void {
  const taker = campaign.characters.find((each) =>
    builtFrom(each)?.levels.some(({ role }) => alike(role, name)),
  );
  if (taker) refuse(`${taker.name} has levels in the ${name} role, so it must stay as it is.`);
}

export const roleActions = [
  defineAction({
    id: "role.define",
    label: "Define a role",
    help: "Makes a role of your own from the book's progressions, or replaces one of the same name.",
    unlisted: true,
    inputs: {
      name: text({ label: "Name" }),
      about: optional(text({ label: "In a line" })),
      type: choice({
        label: "Type",
        options: ROLE_TYPES.filter((type) => type !== "ordinary"),
        initial: "expert",
      }),
      combat: choice({ label: "Combat", options: optionsOf(COMBAT), initial: "slow" }),
      skills: number({ label: "Skills", initial: 8, min: 4, max: 8 }),
      goodSave: choice({
        label: "Good save",
        options: [...SAVE_OPTIONS, { id: "chosen", label: "The player's choice" }],
        initial: "will",
      }),
      powers: choice({ label: "Powers", options: optionsOf(POWER_PROGRESSIONS), initial: "none" }),
      powerList: names("Power list", "Power"),
      coreAbility: optional(text({ label: "Core ability" })),
      replaces,
    },
    rule(campaign, { replaces, ...role }) {
      const fault = faultOfRole(role);
      if (fault) throw new BadInput(fault);
      const { roles } = campaign.get(ownRoles);
      const replaced = replacedAmong(roles, role.name, replaces);
      refuseIfTaken(campaign, replaced?.name ?? role.name);
      const others = roles.filter((each) => each !== replaced);
      if (others.length >= MOST_ROLES) refuse(`A campaign holds at most ${MOST_ROLES} roles of its own.`);
      campaign.set(ownRoles, { roles: [...others, role] });
      campaign.record(roleChanged, { role: role.name, defined: true });
    },
  }),
  defineAction({
    id: "role.remove",
    label: "Withdraw a role",
    help: "Takes away a role of your own that nobody has levels in.",
    unlisted: true,
    inputs: {
      name: choice({
        label: "Role",
        options: (campaign) => campaign.get(ownRoles).roles.map(({ name }) => ({ id: name, label: name })),
      }),
    },
    rule(campaign, { name }) {
      refuseIfTaken(campaign, name);
      campaign.set(ownRoles, { roles: campaign.get(ownRoles).roles.filter((role) => role.name !== name) });
      campaign.record(roleChanged, { role: name, defined: false });
    },
  }),
];
