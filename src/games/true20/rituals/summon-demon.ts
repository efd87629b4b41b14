import {
  type Character,
  choices,
  counted,
  DAY,
  defineEvent,
  MINUTE,
  number,
  optional,
  ROUND,
  type StoredKind,
  together,
} from "../../../engine/index.js";
import { corruptAct, TRANSGRESSIONS } from "../corruption/acts.js";
import { hero } from "../hero/hero.js";
import { SHOCKS } from "../sanity/charts.js";
import { sanitySave } from "../sanity/save.js";
import { terrify } from "./costs.js";
import {
  type About,
  about,
  absent,
  type Entity,
  entityField,
  newEntity,
  survivingEntity,
} from "./entities.js";
import { PRINTED } from "./knowledge.js";
import { learningAid, sway } from "./lore.js";
import { expel, loose, serving } from "./presence.js";
import type { Circle } from "./rite.js";
import { defineRitual } from "./ritual.js";

const COMPONENTS = [
  { id: "altar", label: "A fiendish altar", value: 1 },
  { id: "incense", label: "Incense and candles", value: 1 },
  { id: "animal-sacrifice", label: "5 levels of animals slain", value: 1 },
  { id: "unholy-day", label: "An unholy day", value: 1 },
  {
    id: "intelligent-sacrifice",
    label: "An intelligent victim",
    help: "Intelligence −2 or more. It is murder, and a Terror of 20 to see.",
    value: 10,
  },
] as const;

const summoned = defineEvent<About & { level: number; days: number }>({
  id: "true20.summoned",
  say: ({ entity, level, days }, name) =>
    `${entity}, of level ${level}, appears and serves ${name} for ${counted(days, "day")}.`,
});

export const nothingCame = defineEvent({
  id: "true20.summoningFailed",
  say: () => "Nothing answers the summons.",
});

const brokeThrough = defineEvent<{ level: number }>({
  id: "true20.fiendLoosed",
  tone: "harm",
  say: ({ level }) => `The wrong fiend comes, one of level ${level}, and attacks everything for 5 rounds.`,
});

/** Calls an outsider from wherever it is, banishment included. */
export function bind(master: Character, entity: Entity, days: number): void {
  const { campaign } = master;
  expel(campaign, entity);
  campaign.stop(absent, about(entity));
  campaign.start(serving, { entity: entity.name, master: master.id }, days * DAY);
  master.record(summoned, { entity: entity.name, level: entity.level, days });
}

function goWrong({ campaign, present }: Circle): void {
  const answer = campaign.choose({
    label: "It fails by 5 or more. Does a hostile fiend come?",
    options: [
      { id: "2", label: "One of level 2" },
      { id: "1", label: "One of level 1" },
      { id: "none", label: "Nothing comes" },
    ],
    fallback: "2",
  });
  if (answer === "none") {
    campaign.record(nothingCame, null);
    return;
  }
  const { name, level } = newEntity(campaign, "Hostile fiend", "fiend", Number(answer));
  campaign.start(loose, { entity: name }, 5 * ROUND);
  campaign.record(brokeThrough, { level });
  terrify(present, { name, level, kind: "fiend" });
}

/** The killing is a horror of its own, and a murder besides the summoning. */
function sacrifice({ ritualist, present }: Circle): void {
  const { kind, difficulty } = SHOCKS.sacrifice;
  corruptAct(ritualist, TRANSGRESSIONS.major.difficulty, "a sacrifice");
  together(present, (witness) => sanitySave(witness, { kind, difficulty, cause: "a sacrifice", seen: true }));
}

export const summonDemon = defineRitual({
  id: "summon-demon",
  label: "Summon a demon",
  help: "Calls a fiend into a perfectly drawn circle. All who take part are corrupted, whether or not it comes.",
  inputs: {
    level: number({ label: "The fiend's level", initial: 6, min: 1, max: 40 }),
    entity: optional(entityField("Or a fiend by name", ["fiend"])),
    components: choices({ label: "Further components", options: COMPONENTS }),
    sway,
  },
  plan(ritualist, { entity, components, sway, ...input }) {
    const level = entity?.level ?? input.level;
    const used = COMPONENTS.filter(({ id }) => components.includes(id));
    return {
      ...PRINTED.summonDemon,
      ability: "cha",
      difficulty: [
        { source: "Any ritual", value: 10 },
        { source: `Summon Outsider, level ${level}`, value: 10 + 2 * level },
        { source: "Fatiguing", value: 2 },
        { source: "Requires level 6", value: 3 },
      ],
      aids: [
        learningAid(ritualist),
        ...used.map(({ label, value }) => ({ source: label, value })),
        { source: "Sway over the entity", value: sway },
      ],
      seconds: MINUTE,
      fatiguing: true,
      subject: {
        called: entity?.name ?? null,
        level,
        sacrifices: components.includes("intelligent-sacrifice"),
      },
    };
  },
  end(circle, result, { called, level, sacrifices }) {
    const { campaign, ritualist, present } = circle;
    if (sacrifices) sacrifice(circle);
    if (result === "success") {
      const fiend =
        survivingEntity(campaign, called) ?? newEntity(campaign, "Summoned fiend", "fiend", level);
      // In a ritual, total level stands in for adept level.
      bind(ritualist, fiend, ritualist.get(hero).level);
      terrify(present, { ...fiend, level });
    } else if (result === "disaster") goWrong(circle);
    else campaign.record(nothingCame, null);
  },
  corrupts: ({ participants }) => ({ who: participants, cause: "summoning a fiend" }),
});

export const summonDemonKinds: readonly StoredKind[] = [summoned, nothingCame, brokeThrough];
