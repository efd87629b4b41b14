import {
  type Campaign,
  type Character,
  character,
  DAY,
  defineAction,
  defineEvent,
  refuse,
  type StoredKind,
} from "../../../engine/index.js";
import { assertCanAct, canAct, type Upkeep } from "../../common/acting.js";
import { abilityCheck } from "../hero/checks.js";
import {
  type About,
  about,
  absent,
  type Entity,
  entityField,
  entityNamed,
  opposingWill,
  willSave,
} from "./entities.js";
import { malevolence, whySafeFrom } from "./possession.js";
import { attending, withdraw } from "./presence.js";
import { dropOutOfRite, riteOf } from "./rite.js";

const chainBroken = defineEvent({
  id: "true20.chainBroken",
  tone: "harm",
  say: (_, name) => `${name} breaks the chain.`,
});

const dismissed = defineEvent<About>({
  id: "true20.apparitionDismissed",
  tone: "relief",
  say: ({ entity }) => `${entity} is dismissed, and cannot manifest for 24 hours.`,
});

function dismiss(campaign: Campaign, entity: Entity): void {
  withdraw(campaign, entity);
  campaign.start(absent, { entity: entity.name, why: "dismissed" }, DAY);
  campaign.record(dismissed, { entity: entity.name });
}

export function apparitionsBefore(sitter: Character): Entity[] {
  const { campaign } = sitter;
  const seances = campaign.timers(attending).filter(({ data }) => data.chain.includes(sitter.id));
  return seances.map(({ data }) => entityNamed(campaign, data.entity));
}

function seizes(entity: Entity, sitter: Character): boolean {
  if (whySafeFrom(sitter, entity)) return false;
  const tries = sitter.campaign.choose({
    label: `Does ${entity.name} try to possess ${sitter.name}?`,
    options: [
      { id: "yes", label: "It tries" },
      { id: "no", label: "It does not" },
    ],
    fallback: "yes",
  });
  return tries === "yes" && malevolence(sitter, entity);
}

function leaveChain({ campaign, id }: Character, entity: Entity): void {
  for (const { data, left } of campaign.timers(attending).filter((timer) => about(entity)(timer.data))) {
    campaign.stop(attending, about(entity));
    campaign.start(attending, { ...data, chain: data.chain.filter((link) => link !== id) }, left);
  }
}

export function linkInChain(sitter: Character): Upkeep[] {
  return apparitionsBefore(sitter).length ? [{ effort: "action", end: () => breakChain(sitter) }] : [];
}

/** Before anything has answered, the séance is simply broken off. Nothing happens to one who sits in none. */
export function breakChain(sitter: Character): void {
  const { campaign } = sitter;
  if (riteOf(sitter)?.kind === "seance") dropOutOfRite(sitter);
  for (const entity of apparitionsBefore(sitter)) {
    sitter.record(chainBroken, null);
    if (!canAct(sitter)) leaveChain(sitter, entity);
    if (seizes(entity, sitter)) continue;
    if (!campaign.check(willSave(entity, 20, "the broken chain"))) dismiss(campaign, entity);
  }
}

export const seanceActions = [
  defineAction({
    id: "seance.dismiss",
    label: "Dismiss the apparition",
    help: "The ritualist's Charisma against its Will sends it away early, for 24 hours.",
    inputs: { entity: entityField("Apparition", ["apparition"]) },
    rule(campaign, { entity }) {
      const held = campaign.timers(attending).find(({ data }) => data.entity === entity.name);
      if (!held) refuse(`${entity.name} is not at a séance.`);
      const ritualist = campaign.inPlay.find(({ id }) => id === held.data.ritualist);
      if (!ritualist) refuse("The ritualist is out of play.");
      assertCanAct(ritualist, "dismiss it");
      const terms = { difficulty: opposingWill(campaign, entity), against: entity.name };
      if (abilityCheck(ritualist, "cha", terms)) dismiss(campaign, entity);
    },
  }),
  defineAction({
    id: "seance.break",
    label: "Break the séance chain",
    help: "Someone lets go. The apparition may possess them, or be dismissed.",
    inputs: { sitter: character({ label: "Who lets go" }) },
    rule(_, { sitter }) {
      if (!apparitionsBefore(sitter).length) refuse(`${sitter.name} is not in a séance's chain.`);
      breakChain(sitter);
    },
  }),
];

export const seanceChainKinds: readonly StoredKind[] = [chainBroken, dismissed];
