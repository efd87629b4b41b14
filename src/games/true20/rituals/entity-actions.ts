import {
  BadInput,
  choice,
  defineAction,
  defineEvent,
  duration,
  flag,
  number,
  optional,
  place,
  type StoredKind,
  spelledOut,
  text,
} from "../../../engine/index.js";
import { renamed } from "../../common/renaming.js";
import { replacedAmong, replaces } from "../../common/replacing.js";
import { recheck } from "../../common/scores.js";
import {
  type About,
  about,
  absent,
  ENTITY_KINDS,
  type Entity,
  entitiesOf,
  entityField,
  entitySummary,
  keepEntity,
} from "./entities.js";
import { departed, expel, forget, hostOf } from "./presence.js";

const MOST_ENTITIES = 500;

const described = defineEvent<Omit<Entity, "haunts">>({
  id: "true20.entityDescribed",
  tone: "quiet",
  say: (entity) => `${entity.name}: ${entitySummary(entity)}`,
});

const keptAway = defineEvent<About & { seconds: number }>({
  id: "true20.entityKeptAway",
  say: ({ entity, seconds }) =>
    seconds
      ? `The GM keeps ${entity} away for ${spelledOut(seconds)}.`
      : `The GM lets ${entity} manifest again.`,
});

const entity = entityField("Entity");

export const entityActions = [
  defineAction({
    id: "entity.describe",
    label: "Describe a ghost or fiend",
    help: "Gives the numbers that rituals, wards and salt need.",
    group: "Ritual",
    inputs: {
      name: text({ label: "Name" }),
      kind: choice({ label: "Kind", options: ENTITY_KINDS, initial: "apparition" }),
      level: number({ label: "Level", help: "It is also its Terror level.", initial: 1, min: 1, max: 40 }),
      cha: number({ label: "Charisma", initial: 0, min: -10, max: 40 }),
      int: optional(
        number({ label: "Intelligence", help: "For a host to use.", min: -10, max: 40, rare: true }),
      ),
      wis: optional(number({ label: "Wisdom", help: "For a host to use.", min: -10, max: 40, rare: true })),
      will: number({ label: "Will", initial: 0, min: -20, max: 80 }),
      malevolence: flag({
        label: "Malevolence",
        help: "It can possess. Every fiend with Mind Touch has it.",
      }),
      haunts: optional(place({ label: "Haunts" })),
      replaces,
    },
    rule(campaign, { haunts, replaces, ...input }) {
      const known = replacedAmong(entitiesOf(campaign), input.name, replaces);
      if (!known && entitiesOf(campaign).length >= MOST_ENTITIES) {
        throw new BadInput(`A campaign holds at most ${MOST_ENTITIES} entities.`);
      }
      const numbers = { ...input, name: known && !replaces ? known.name : input.name };
      if (known && known.name !== numbers.name) {
        campaign.announce(renamed, campaign, "entity", known.name, numbers.name);
        forget(campaign, known);
      }
      keepEntity(campaign, { ...numbers, haunts: haunts?.id ?? null });
      campaign.record(described, numbers);
      const host = hostOf(campaign, numbers);
      if (host) recheck(host);
    },
  }),
  defineAction({
    id: "entity.depart",
    label: "Send an entity away",
    help: "Ends its visit, service or rampage now. It may come again.",
    inputs: { entity },
    rule(campaign, input) {
      expel(campaign, input.entity);
      campaign.record(departed, { entity: input.entity.name, how: "ended" });
    },
  }),
  defineAction({
    id: "entity.absence",
    label: "Set how long an entity stays away",
    help: "Corrects or lifts a dismissal, a disruption or a banishment.",
    inputs: { entity, for: duration({ label: "It cannot manifest for", initial: "0 rounds" }) },
    rule(campaign, input) {
      const seconds = campaign.rollDuration(input.for, "Absence");
      campaign.stop(absent, about(input.entity));
      if (seconds) {
        expel(campaign, input.entity);
        campaign.start(absent, { entity: input.entity.name, why: "dismissed" }, seconds);
      }
      campaign.record(keptAway, { entity: input.entity.name, seconds });
    },
  }),
  defineAction({
    id: "entity.remove",
    label: "Destroy an entity",
    help: "Takes it out of the campaign, with its service or possession.",
    inputs: { entity },
    rule(campaign, input) {
      forget(campaign, input.entity);
      campaign.record(departed, { entity: input.entity.name, how: "ended" });
    },
  }),
];

export const entityActionsKinds: readonly StoredKind[] = [described, keptAway];
