import {
  type Campaign,
  type Character,
  campaignTimer,
  characterTimer,
  defineEvent,
  type StoredKind,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import { type About, about, absent, bestiary, type Entity, entitiesOf } from "./entities.js";

const GOINGS = {
  fades: "fades away",
  home: "returns to its own plane",
  ended: "is gone",
} as const;

export const departed = defineEvent<About & { how: keyof typeof GOINGS }>({
  id: "true20.entityDeparted",
  tone: "relief",
  say: ({ entity, how }) => `${entity} ${GOINGS[how]}.`,
});

/** An apparition has answered a séance. `chain` is everyone whose hands are linked. */
export const attending = campaignTimer<About & { ritualist: number; chain: readonly number[] }>({
  id: "true20.seance",
  phase: "ends",
  upcoming: (_, { entity }) => ({ text: `${entity} fades from the séance` }),
  fire: (campaign, { entity }) => campaign.record(departed, { entity, how: "fades" }),
});

/** It does its master's bidding: a summoned outsider for some days, a zombie until it is destroyed. */
export const serving = campaignTimer<About & { master: number }>({
  id: "true20.service",
  phase: "ends",
  upcoming: (_, { entity }) => ({ text: `${entity} ends its service` }),
  fire: (campaign, { entity }) => campaign.record(departed, { entity, how: "home" }),
});

/** It came to a ritual that went wrong, and obeys nobody. Only a nameless fiend leaves by itself. */
export const loose = campaignTimer<About>({
  id: "true20.rampage",
  phase: "ends",
  upcoming: (_, { entity }) => ({ text: `${entity} ends its rampage` }),
  fire(campaign, { entity }) {
    campaign.record(departed, { entity, how: "home" });
    forget(campaign, { name: entity });
  },
});

export const possessed = characterTimer<About>({ id: "true20.possessed", phase: "ends" });

export function hostOf(campaign: Campaign, entity: Pick<Entity, "name">): Character | undefined {
  return campaign.characters.find((each) => each.timer(possessed, { entity: entity.name }));
}

export function isManifest(campaign: Campaign, entity: Entity): boolean {
  const timers = [...campaign.timers(attending), ...campaign.timers(serving), ...campaign.timers(loose)];
  return timers.some(({ data }) => about(entity)(data));
}

/** Takes it out of any séance or rampage. */
export function withdraw(campaign: Campaign, entity: Pick<Entity, "name">): void {
  campaign.stop(attending, about(entity));
  campaign.stop(loose, about(entity));
}

/** Takes it out of any host or service too. */
export function expel(campaign: Campaign, entity: Pick<Entity, "name">): void {
  withdraw(campaign, entity);
  campaign.stop(serving, about(entity));
  const host = hostOf(campaign, entity);
  if (!host) return;
  host.stop(possessed, about(entity));
  recheck(host);
}

export function forget(campaign: Campaign, entity: Pick<Entity, "name">): void {
  expel(campaign, entity);
  campaign.stop(absent, about(entity));
  campaign.set(bestiary, { entities: entitiesOf(campaign).filter(({ name }) => name !== entity.name) });
}

export const presenceKinds: readonly StoredKind[] = [departed, attending, serving, loose, possessed];
