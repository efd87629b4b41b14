import {
  capitalised,
  choice,
  defineAction,
  defineEvent,
  definePart,
  loosely,
  MINUTE,
  number,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";
import { terrify } from "./costs.js";
import { type About, newEntity } from "./entities.js";
import { PRINTED } from "./knowledge.js";
import { supernaturalAid } from "./lore.js";
import { serving } from "./presence.js";
import { defineRitual } from "./ritual.js";

const spoiltCorpses = definePart<{ corpses: readonly string[] }>({
  id: "true20.spoiltCorpses",
  initial: { corpses: [] },
});

const risen = defineEvent<About>({
  id: "true20.zombieRaised",
  say: ({ entity }, name) => `${entity} rises, and serves ${name} until it is destroyed.`,
});

const corpseJudged = defineEvent<{ corpse: string; spoilt: boolean }>({
  id: "true20.corpseSpoilt",
  say: ({ corpse, spoilt }) =>
    spoilt
      ? `${capitalised(corpse)} lies still, and is now beyond all necromancy.`
      : `The GM rules that ${corpse} can be raised after all.`,
});

export const zombie = defineRitual({
  id: "zombie",
  label: "Raise a zombie",
  help: "Needs a fresh corpse, grave dirt and a pint of animal blood. A failure spoils the corpse for good.",
  inputs: {
    corpse: text({ label: "Whose corpse" }),
    level: number({
      label: "The zombie's level",
      help: "It is also its Terror level.",
      initial: 1,
      min: 1,
      max: 40,
    }),
  },
  plan(ritualist, { corpse, level }) {
    if (ritualist.campaign.get(spoiltCorpses).corpses.some((each) => loosely(each) === loosely(corpse))) {
      refuse(`A failed ritual has spoilt ${corpse}, who can never be raised.`);
    }
    return {
      ...PRINTED.zombie,
      ability: "wis",
      difficulty: [
        { source: "Any ritual", value: 10 },
        { source: "Fatiguing", value: 2 },
      ],
      aids: [supernaturalAid(ritualist)],
      seconds: 10 * MINUTE,
      fatiguing: true,
      subject: { corpse, level },
    };
  },
  end({ campaign, ritualist, present }, result, { corpse, level }) {
    if (result !== "success") {
      campaign.set(spoiltCorpses, { corpses: [...campaign.get(spoiltCorpses).corpses, corpse].sort() });
      campaign.record(corpseJudged, { corpse, spoilt: true });
      return;
    }
    const { name } = newEntity(campaign, corpse, "zombie", level);
    campaign.start(serving, { entity: name, master: ritualist.id }, null);
    ritualist.record(risen, { entity: name });
    terrify(present, { name, level, kind: "zombie" });
  },
  corrupts: ({ ritualist }, result) => ({
    who: result === "success" ? [ritualist] : [],
    cause: "raising a zombie",
  }),
});

export const unspoil = defineAction({
  id: "corpse.restore",
  label: "Unspoil a corpse",
  help: "Corrects the record, so that a spoilt corpse can be raised after all.",
  unavailable: (campaign) =>
    campaign.get(spoiltCorpses).corpses.length ? undefined : "No corpse has been spoilt.",
  inputs: {
    corpse: choice({
      label: "Corpse",
      options: (campaign) => campaign.get(spoiltCorpses).corpses.map((name) => ({ id: name, label: name })),
    }),
  },
  rule(campaign, { corpse }) {
    campaign.set(spoiltCorpses, {
      corpses: campaign.get(spoiltCorpses).corpses.filter((each) => each !== corpse),
    });
    campaign.record(corpseJudged, { corpse, spoilt: false });
  },
});

export const zombieKinds: readonly StoredKind[] = [spoiltCorpses, risen, corpseJudged];
