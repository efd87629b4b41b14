import {
  type Campaign,
  type Character,
  character,
  counted,
  defineAction,
  defineEvent,
  flag,
  MONTH,
  type Modifier,
  number,
  ROUND,
  refuse,
  type StoredKind,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { indulgedLately, regainConviction } from "../conviction/points.js";
import { corruptionOf } from "../corruption/corruption.js";
import { AID_BONUS, savingThrow } from "../hero/checks.js";
import { hero } from "../hero/hero.js";
import { ranksIn } from "../hero/skills.js";
import { terrify } from "./costs.js";
import {
  type About,
  absent,
  type Entity,
  opposingWill,
  refuseIfAbsent,
  survivingEntity,
  willSave,
} from "./entities.js";
import { PRINTED } from "./knowledge.js";
import { learning, learningAid, SUPERNATURAL, sway, THEOLOGY } from "./lore.js";
import { possess, possessor, release } from "./possession.js";
import { expel, forget, hostOf } from "./presence.js";
import { breakOff, type Circle, falter, performing, type Rite, riteOf } from "./rite.js";
import { defineRitual } from "./ritual.js";

const EXORCISM = "exorcism";

interface Subject extends About {
  readonly baseDifficulty: number;
}

const FATES = {
  stays: "holds on. The exorcism must be begun again",
  banished: "is cast back to its own plane, and stays there unless summoned",
  destroyed: "is destroyed",
} as const;

const exorcised = defineEvent<About & { fate: keyof typeof FATES }>({
  id: "true20.exorcised",
  say: ({ entity, fate }) => `${entity} ${FATES[fate]}.`,
});

const disrupted = defineEvent<About & { months: number }>({
  id: "true20.ghostDisrupted",
  tone: "relief",
  say: ({ entity, months }) =>
    `${entity} is driven out, and cannot manifest for ${counted(months, "month")}.`,
});

const offered = defineEvent<About & { accepted: boolean }>({
  id: "true20.martyrOffered",
  say: ({ entity, accepted }, name) =>
    `${name} offers to take the victim's place, and ${entity} ${accepted ? "accepts" : "refuses"}.`,
});

function unmetConditions(ritualist: Character, others: number): Modifier[] {
  const trained = ranksIn(ritualist, SUPERNATURAL) > 0 || ranksIn(ritualist, THEOLOGY) > 0;
  return [
    { source: "Untrained in the supernatural and theology", value: trained ? 0 : 2 },
    { source: "Has Corruption", value: corruptionOf(ritualist) ? 2 : 0 },
    { source: "Gave in to vice within the week", value: indulgedLately(ritualist) ? 2 : 0 },
    { source: "Other conditions unmet", value: 2 * others },
  ];
}

function castOut({ campaign, ritualist }: Circle, entity: Entity): void {
  const host = hostOf(campaign, entity);
  if (host) release(host, entity);
  expel(campaign, entity);
  if (entity.kind !== "apparition") {
    campaign.start(absent, { entity: entity.name, why: "banished" }, null);
    campaign.record(exorcised, { entity: entity.name, fate: "banished" });
  } else if (entity.level < Math.floor(ritualist.get(hero).level / 2)) {
    forget(campaign, entity);
    campaign.record(exorcised, { entity: entity.name, fate: "destroyed" });
  } else {
    const months = campaign.roll("1d20", "Months of disruption");
    campaign.start(absent, { entity: entity.name, why: "disrupted" }, months * MONTH);
    campaign.record(disrupted, { entity: entity.name, months });
  }
}

function holdOn({ campaign, present }: Circle, entity: Entity): void {
  campaign.record(exorcised, { entity: entity.name, fate: "stays" });
  const others = present.filter((each) => each.inPlay && each !== hostOf(campaign, entity));
  if (!others.length) return;
  const answer = campaign.choose({
    label: `Does ${entity.name} try to possess someone else?`,
    options: [
      { id: "stays", label: "It stays where it is" },
      ...others.map(({ id, name }) => ({ id: String(id), label: name })),
    ],
    fallback: "stays",
  });
  const victim = others.find(({ id }) => String(id) === answer);
  if (!victim) return;
  const terms = { difficulty: opposingWill(campaign, entity), against: "possession", hazard: "mind-touch" };
  if (!savingThrow(victim, "will", terms)) possess(victim, entity, false);
}

export const exorcism = defineRitual({
  id: EXORCISM,
  label: "Perform an exorcism",
  help: "Drives a fiend or a ghost out of a victim or a building.",
  inputs: {
    entity: possessor,
    baseDifficulty: number({
      label: "The entity's save",
      help: "The ritualist chooses it. The ritual's Difficulty is 12 more.",
      initial: 20,
      min: 0,
      max: 60,
    }),
    sway,
    terrifies: flag({
      label: "The entity shows its horror",
      help: "Whoever fails the Terror save fails their check.",
    }),
    unmet: number({
      label: "Other conditions unmet",
      help: "Such as a church's consent. Each adds 2.",
      initial: 0,
      min: 0,
      max: 10,
      rare: true,
    }),
  },
  plan(ritualist, { entity, baseDifficulty, sway, unmet }) {
    refuseIfAbsent(ritualist.campaign, entity);
    return {
      ...PRINTED.exorcism,
      ability: "cha",
      difficulty: [
        { source: "Any ritual", value: 10 },
        { source: "The entity's save", value: baseDifficulty },
        { source: "Fatiguing", value: 2 },
        ...unmetConditions(ritualist, unmet),
      ],
      aids: [learningAid(ritualist), { source: "Sway over the entity", value: sway }],
      aidFrom: (assistant) => (learning(assistant) ? 3 : AID_BONUS),
      seconds: 5 * ROUND,
      fatiguing: true,
      subject: { entity: entity.name, baseDifficulty } satisfies Subject,
    };
  },
  begin(participants, { entity, terrifies }) {
    if (terrifies) terrify(participants, entity);
  },
  resists({ campaign }, subject) {
    const entity = survivingEntity(campaign, subject.entity);
    return entity !== undefined && campaign.check(willSave(entity, subject.baseDifficulty, "exorcism"));
  },
  end(circle, result, subject) {
    const entity = survivingEntity(circle.campaign, subject.entity);
    if (entity) (result === "success" ? castOut : holdOn)(circle, entity);
  },
});

export function exorcisedIn(campaign: Campaign, rite: Rite): Entity | undefined {
  if (rite.kind !== EXORCISM) return undefined;
  return survivingEntity(campaign, (rite.subject as Subject).entity);
}

export function falterInExorcism(character: Character): void {
  const rite = riteOf(character);
  if (rite?.kind === EXORCISM) falter(character, rite);
}

export const martyrdom = defineAction({
  id: "possession.martyr",
  label: "Offer oneself to the entity",
  help: "A martyr takes the victim's place and earns Conviction. The exorcism must be begun again.",
  inputs: {
    martyr: character({ label: "Martyr" }),
    entity: possessor,
    accepted: flag({ label: "The entity accepts", initial: true }),
  },
  rule(campaign, { martyr, entity, accepted }) {
    refuseIfAbsent(campaign, entity);
    if (hostOf(campaign, entity) === martyr) refuse(`${martyr.name} is the one possessed.`);
    assertCanAct(martyr, "offer themselves", "thought");
    martyr.record(offered, { entity: entity.name, accepted });
    regainConviction(martyr, "their sacrifice");
    if (!accepted) return;
    possess(martyr, entity, true);
    for (const { data } of campaign.timers(performing)) {
      if (exorcisedIn(campaign, data) === entity) breakOff(campaign, data);
    }
  },
});

export const exorcismKinds: readonly StoredKind[] = [exorcised, disrupted, offered];
