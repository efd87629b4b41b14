import {
  type Campaign,
  choice,
  defineEvent,
  MINUTE,
  optional,
  refuse,
  type StoredKind,
  spelledOut,
} from "../../../engine/index.js";
import { ranksIn } from "../hero/skills.js";
import {
  type About,
  type Entity,
  entitiesOf,
  entityField,
  haunting,
  newEntity,
  refuseIfAbsent,
  whyAbsent,
} from "./entities.js";
import { PRINTED } from "./knowledge.js";
import { SUPERNATURAL, supernaturalAid } from "./lore.js";
import { attending, hostOf, isManifest, loose } from "./presence.js";
import type { Circle } from "./rite.js";
import { defineRitual } from "./ritual.js";

const FAMILIARITY = [
  { id: "present", label: "It is in this place", value: 0 },
  { id: "very", label: "Elsewhere, very familiar (+5)", value: 5 },
  { id: "familiar", label: "Elsewhere, familiar (+10)", value: 10 },
  { id: "somewhat", label: "Elsewhere, somewhat familiar (+15)", value: 15 },
  { id: "casual", label: "Elsewhere, casually familiar (+20)", value: 20 },
  { id: "slight", label: "Elsewhere, slightly familiar (+25)", value: 25 },
] as const;

const answered = defineEvent<About & { seconds: number }>({
  id: "true20.seanceAnswered",
  say: ({ entity, seconds }) => `${entity} answers the séance, and stays for ${spelledOut(seconds)}.`,
});

const unanswered = defineEvent<{ disaster: boolean; hostile: string | null }>({
  id: "true20.seanceFailed",
  say: ({ disaster, hostile }) =>
    disaster
      ? `The séance goes badly wrong${hostile ? `: ${hostile} comes in its stead, and means harm` : ""}.`
      : "Nothing answers the séance.",
});

function isFree(campaign: Campaign, entity: Entity): boolean {
  return !whyAbsent(campaign, entity) && !isManifest(campaign, entity) && !hostOf(campaign, entity);
}

/** The GM says which of the campaign's entities comes, or takes the first option. */
function whoComes(
  campaign: Campaign,
  label: string,
  otherwise: string,
  all: readonly Entity[],
): Entity | undefined {
  const free = all.filter((entity) => isFree(campaign, entity));
  if (!free.length) return undefined;
  const options = free.map(({ name }) => ({ id: `entity ${name}`, label: name }));
  const answer = campaign.choose({
    label,
    options: [{ id: "other", label: otherwise }, ...options],
    fallback: "other",
  });
  return free.find(({ name }) => `entity ${name}` === answer);
}

function answer({ campaign, ritualist, participants }: Circle, called: string | null): void {
  const apparitions = entitiesOf(campaign).filter(({ kind }) => kind === "apparition");
  const local = ritualist.place ? haunting(ritualist.place) : [];
  const entity =
    apparitions.find(({ name }) => name === called) ??
    local.find((each) => apparitions.includes(each) && isFree(campaign, each)) ??
    whoComes(campaign, "No spirit was named. Which answers?", "A stranger", apparitions) ??
    newEntity(campaign, "Nameless spirit", "apparition", 1);
  const seconds = Math.max(1, entity.cha) * MINUTE;
  const chain = participants.map(({ id }) => id);
  campaign.start(attending, { entity: entity.name, ritualist: ritualist.id, chain }, seconds);
  campaign.record(answered, { entity: entity.name, seconds });
}

function goWrong(campaign: Campaign): void {
  const spirits = entitiesOf(campaign).filter(({ kind }) => kind === "apparition" || kind === "fiend");
  const hostile = whoComes(
    campaign,
    "It fails by 5 or more. Does something hostile come?",
    "I will narrate it",
    spirits,
  );
  if (hostile) campaign.start(loose, { entity: hostile.name }, null);
  campaign.record(unanswered, { disaster: true, hostile: hostile?.name ?? null });
}

export const seance = defineRitual({
  id: "seance",
  label: "Hold a séance",
  help: "Makes an apparition manifest, so that it can be spoken to.",
  inputs: {
    entity: optional(
      entityField("Spirit called by name", ["apparition"], "With none, the strongest here answers."),
    ),
    familiarity: choice({ label: "Where the spirit is", options: FAMILIARITY, initial: "present" }),
  },
  plan(ritualist, { entity, familiarity }) {
    const { campaign } = ritualist;
    if (!ranksIn(ritualist, SUPERNATURAL))
      refuse(`${ritualist.name} is not trained in Knowledge (supernatural).`);
    if (entity) refuseIfAbsent(campaign, entity);
    if (entity && !isFree(campaign, entity)) refuse(`${entity.name} is already here.`);
    return {
      ...PRINTED.seance,
      ability: "cha",
      difficulty: [
        { source: "Any ritual", value: 10 },
        { source: "Mind Touch", value: 10 },
        {
          source: "Called from elsewhere",
          value: FAMILIARITY.find(({ id }) => id === familiarity)?.value ?? 0,
        },
      ],
      aids: [supernaturalAid(ritualist)],
      fewestAssistants: 1,
      seconds: MINUTE,
      fatiguing: false,
      subject: { called: entity?.name ?? null },
    };
  },
  end(circle, result, { called }) {
    if (result === "success") answer(circle, called);
    else if (result === "disaster") goWrong(circle.campaign);
    else circle.campaign.record(unanswered, { disaster: false, hostile: null });
  },
});

export const seanceKinds: readonly StoredKind[] = [answered, unanswered];
