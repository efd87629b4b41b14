import { BadInput, type Campaign, listed, loosely, type RandomTable, type Step } from "../engine/index.js";
import { same } from "../engine/json.js";
import { characterEntries } from "../games/common/roster.js";
import { hauntsIn } from "../games/d20/hauntings/presence.js";
import { faultIn, inputFor, type ProposedCreature } from "./proposal.js";
import { BASE_NUMBERS, isFromTheSheet } from "./reading.js";

type Chosen = Omit<ProposedCreature, "uses">;

export interface Accepted {
  readonly creatures: readonly Chosen[];
  readonly tables: readonly (Pick<RandomTable, "name"> & {
    readonly formula?: string;
    readonly rows: readonly unknown[];
  })[];
}

/** The one action that stores a proposal, as the GM has left it. */
export function importStep(
  campaign: Campaign,
  { creatures, tables }: Accepted,
): Step & { readonly steps: readonly Step[] } {
  const remarks: string[] = [];
  const haunted = creatures.flatMap(({ use, target }) => (use === "presence" && target) || []);
  const newPlaces = new Map(haunted.map((name) => [loosely(name), name]));
  for (const { name } of campaign.places) newPlaces.delete(loosely(name));
  const steps = [
    ...tables.map(({ name, formula, rows }) => ({ do: "table.save", name, formula, rows })),
    ...[...newPlaces.values()].map((name) => ({ do: "place.add", name })),
    ...creatures.flatMap((creature) => stepsFor(campaign, creature, remarks)),
  ];
  return { do: "import", steps, remarks };
}

function stepsFor(campaign: Campaign, creature: Chosen, remarks: string[]): Step[] {
  const { name, type, use, target, values } = creature;
  const cr = values.cr === "none" ? undefined : values.cr;
  if ((use === "presence" || use === "phobia") && !target) {
    throw new BadInput(`${name}: say ${use === "phobia" ? "who fears it" : "which place it haunts"}.`);
  }
  switch (use) {
    case "character":
      return characterSteps(campaign, creature, remarks);
    case "presence": {
      const numbers = { hd: values.level, cr, cha: values.cha };
      const isKnown = hauntsIn(campaign).some(({ presence }) => loosely(presence.name) === loosely(name));
      return [
        isKnown
          ? { do: "presence.update", presence: name, ...numbers }
          : { do: "presence.add", name, ...numbers, place: target },
      ];
    }
    case "phobia":
      return [{ do: "phobia.add", who: target, object: type }];
    case "meeting":
      if (!cr) throw new BadInput(`${name}: a phobia's save needs its Challenge Rating.`);
      return [{ do: "phobia.creature", creature: name, cr, kinds: [type] }];
    case "skip":
      return [];
  }
}

/** Someone already in the campaign gets new base numbers, and keeps all that has happened to them. */
function characterSteps(campaign: Campaign, { name, values, estimated }: Chosen, remarks: string[]): Step[] {
  const entries = characterEntries(campaign.rulebook.mechanics);
  const known = campaign.characters.find((each) => loosely(each.name) === loosely(name));
  const before = known && entries.read(known);
  const given: Record<string, unknown> = {};
  for (const [id, field] of Object.entries(entries.fields)) {
    const typed = values[id]?.trim();
    if (!typed || (before && !isFromTheSheet(id, campaign))) continue;
    const fault = faultIn(field, typed, campaign);
    if (fault) throw new BadInput(`${name}: ${fault}`);
    if (!before || !same(before[id], field.read(typed, campaign)))
      given[id] = inputFor(field, typed, campaign);
  }
  const remark = (opening: string, ids: readonly string[]): void => {
    if (ids.length)
      remarks.push(`${opening} for ${name}: ${listed(ids.map((id) => entries.fields[id]?.label ?? id))}.`);
  };
  remark(
    "Estimated",
    estimated.filter((id) => id in given),
  );
  if (known) return Object.keys(given).length ? [{ ...given, do: "character.edit", who: known.name }] : [];
  const lacking = BASE_NUMBERS.filter(
    (id) => id in entries.fields && !(id in given) && !["hp", "cr"].includes(id),
  );
  const required = lacking
    .map((id) => entries.fields[id])
    .find((field) => !field?.optional && field?.initial === undefined);
  if (required) throw new BadInput(`${name}: ${required.label} is not in the file. Fill it in.`);
  remark("Not in the file, and left at the default", lacking);
  return [{ ...given, do: "character.add", name }];
}
