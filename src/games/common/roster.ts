import {
  ACTIVE,
  BadInput,
  type Character,
  character,
  characterEntry,
  choice,
  defineAction,
  defineEvent,
  type Mechanic,
  text,
  titleOf,
} from "../../engine/index.js";
import { statusesIn } from "../../engine/mechanic.js";
import { checkUpkeep } from "./acting.js";
import { assertNameFree, corrected, Entries, forCorrecting } from "./entries.js";
import { renamed } from "./renaming.js";
import { backInPlay, withReprieve } from "./reprieve.js";
import { leave } from "./travel.js";

export const LARGEST_PARTY = 200;

const rosterChanged = defineEvent<{ joins: boolean }>({
  id: "roster.changed",
  say: ({ joins }, name) => `${name} ${joins ? "joins" : "is taken out of"} the campaign.`,
});

function statusIdsIn(mechanics: readonly Mechanic[]): string[] {
  return [...new Set([ACTIVE, ...statusesIn(mechanics)].map(({ id }) => id))];
}

/** Everything that can be typed in about a character under these mechanics. */
export function characterEntries(mechanics: readonly Mechanic[]): Entries<Character> {
  const statuses = [ACTIVE, ...statusesIn(mechanics)];
  const identity = characterEntry({
    fields: {
      name: text({ label: "Name" }),
      status: choice({
        label: "Status",
        options: statusIdsIn(mechanics).map((id) => ({
          id,
          label: id === "npc" ? "NPC" : titleOf(id),
        })),
        initial: ACTIVE.id,
        rare: true,
      }),
    },
    read: ({ name, status }) => ({ name, status }),
    write(owner, { name = owner.name, status }) {
      if (name !== owner.name)
        owner.campaign.announce(renamed, owner.campaign, "character", owner.name, name);
      assertNameFree(
        name,
        owner.campaign.characters.filter((other) => other !== owner),
      );
      owner.name = name;
      const given = statuses.find(({ id }) => id === status);
      if (given) owner.become(given);
    },
  });
  return new Entries([
    { ...identity, isFirst: true, afterwards: checkUpkeep },
    ...mechanics.flatMap((mechanic) => mechanic.characterEntry ?? []),
  ]);
}

export function roster(mechanics: readonly Mechanic[]): Mechanic {
  const entries = characterEntries(mechanics);
  const who = character({ label: "Who" });
  return {
    id: "roster",
    title: "Characters",
    kinds: [backInPlay, rosterChanged, corrected],
    sheet: { status: (each) => each.status },
    sheetWords: { status: statusIdsIn(mechanics) },
    actions: [
      defineAction({
        id: "character.add",
        label: "Add a character",
        help: "Brings a new character into the campaign.",
        inputs: entries.fields,
        rule(campaign, input) {
          if (campaign.characters.length >= LARGEST_PARTY) {
            throw new BadInput(`A campaign holds at most ${LARGEST_PARTY} characters.`);
          }
          const added = campaign.addCharacter(String(input.name));
          added.record(rosterChanged, { joins: true });
          entries.fillIn(added, input);
        },
      }),
      defineAction({
        id: "character.edit",
        label: "Edit or correct a character",
        help: "Sets any of a character's numbers, and journals the correction.",
        unlisted: true,
        inputs: { who, ...forCorrecting(entries.fields) },
        rule: (_, input) => withReprieve(input.who, () => entries.correct(input.who, input)),
      }),
      defineAction({
        id: "character.remove",
        label: "Remove a character",
        help: "Takes a character out of the campaign. Their journal stays.",
        inputs: { who },
        rule(campaign, input) {
          leave(input.who);
          input.who.record(rosterChanged, { joins: false });
          campaign.characters = campaign.characters.filter((other) => other !== input.who);
        },
      }),
    ],
  };
}
