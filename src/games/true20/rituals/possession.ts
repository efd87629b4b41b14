import {
  type Ability,
  type Character,
  character,
  characterTimer,
  DAY,
  defineAction,
  defineEvent,
  flag,
  type Modifier,
  type Note,
  refuse,
  type StoredKind,
  spelledOut,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { gainCorruption } from "../corruption/corruption.js";
import { savingThrow } from "../hero/checks.js";
import type { Save } from "../hero/hero.js";
import {
  type About,
  about,
  type Entity,
  entitiesOf,
  entityField,
  refuseIfAbsent,
  survivingEntity,
} from "./entities.js";
import { hostOf, possessed, withdraw } from "./presence.js";

const taken = defineEvent<About & { willing: boolean }>({
  id: "true20.possessionBegan",
  tone: "harm",
  say: ({ entity, willing }, name) =>
    willing ? `${name} lets ${entity} in, and is possessed.` : `${entity} possesses ${name}.`,
});

const freed = defineEvent<About>({
  id: "true20.possessionEnded",
  tone: "relief",
  say: ({ entity }, name) => `${name} is free of ${entity}.`,
});

const proofAgainst = characterTimer<About>({ id: "true20.malevolenceResisted", phase: "ends" });

function malevolenceDifficulty({ level, cha }: Entity): number {
  return 10 + Math.floor(level / 2) + cha;
}

export function release(host: Character, entity: Entity): void {
  host.stop(possessed, about(entity));
  host.record(freed, { entity: entity.name });
  recheck(host);
}

/** The mind in the body is the entity's. */
export function possessorsNumber(host: Character, number: Ability | Save): Modifier[] {
  if (number !== "int" && number !== "wis" && number !== "cha" && number !== "will") return [];
  return host.timers(possessed).flatMap(({ data }) => {
    const value = survivingEntity(host.campaign, data.entity)?.[number];
    return value === undefined ? [] : { source: "Possessed", value };
  });
}

export function possess(victim: Character, entity: Entity, willing: boolean): void {
  const { campaign } = victim;
  const host = hostOf(campaign, entity);
  if (host) release(host, entity);
  withdraw(campaign, entity);
  victim.start(possessed, { entity: entity.name }, null);
  victim.record(taken, { entity: entity.name, willing });
  if (entity.kind === "fiend") gainCorruption(victim, willing ? 2 : 1, "possession");
  recheck(victim);
}

/** Why Malevolence cannot be tried on this victim now. */
export function whySafeFrom(victim: Character, entity: Entity): string | undefined {
  if (!entity.malevolence) return `${entity.name} does not have Malevolence.`;
  const resisted = victim.timer(proofAgainst, { entity: entity.name });
  return (
    resisted && `${victim.name} is immune to ${entity.name} for another ${spelledOut(resisted.left ?? 0)}.`
  );
}

/** Whether it takes the victim. */
export function malevolence(victim: Character, entity: Entity): boolean {
  const terms = { difficulty: malevolenceDifficulty(entity), against: "possession", hazard: "mind-touch" };
  const resists = savingThrow(victim, "will", terms);
  if (resists) victim.start(proofAgainst, { entity: entity.name }, DAY);
  else possess(victim, entity, false);
  return !resists;
}

export const possessor = entityField("Entity", ["apparition", "fiend", "outsider"]);

export const possessionActions = [
  defineAction({
    id: "possession.attempt",
    label: "Possess a character",
    help: "An entity with Malevolence tries to take a body. A Will save keeps it out for 24 hours.",
    group: "Ritual",
    inputs: {
      entity: possessor,
      victim: character({ label: "Victim" }),
      willing: flag({ label: "The victim lets it in", help: "No save, and 2 Corruption from a fiend." }),
    },
    rule(campaign, { entity, victim, willing }) {
      refuseIfAbsent(campaign, entity);
      if (hostOf(campaign, entity) === victim) refuse(`${entity.name} already possesses ${victim.name}.`);
      const safe = willing ? undefined : whySafeFrom(victim, entity);
      if (safe) refuse(safe);
      if (willing) possess(victim, entity, true);
      else malevolence(victim, entity);
    },
  }),
  defineAction({
    id: "possession.end",
    label: "End a possession",
    help: "The entity leaves its host, of its own will or by the Narrator's word.",
    inputs: { entity: possessor },
    rule(campaign, { entity }) {
      release(hostOf(campaign, entity) ?? refuse(`${entity.name} possesses nobody.`), entity);
    },
  }),
];

export function possessionNotes(host: Character): Note[] {
  return entitiesOf(host.campaign)
    .filter((entity) => host.timer(possessed, { entity: entity.name }))
    .map(({ name }) => ({
      title: `Possessed by ${name}`,
      text: "It rules the body as Dominate would, with its own mind, Will, mental skills, feats and powers. It cannot summon fiends, and has none of its own physical traits.",
      pressing: true,
      buttons: [
        { label: "Exorcise", step: { do: "ritual.exorcism", entity: name } },
        { label: "It leaves", step: { do: "possession.end", entity: name } },
      ],
    }));
}

export const possessionKinds: readonly StoredKind[] = [taken, freed, proofAgainst];
