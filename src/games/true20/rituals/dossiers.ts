import type { Campaign, Note, NoteButton, Place, Step } from "../../../engine/index.js";
import { about, type Entity, type EntityKind, entitiesOf, entitySummary, whyAbsent } from "./entities.js";
import { hostOf, isManifest, serving } from "./presence.js";

/** One of the campaign's entities: how it stands, and what can be done about it. */
export interface Dossier {
  readonly name: string;
  readonly summary: string;
  readonly whereabouts: string;
  readonly buttons: readonly NoteButton[];
  /** Opens the form that described it, with its numbers. */
  readonly edit: Step;
}

const SEANCE = { label: "Hold a séance", action: "ritual.seance" };
const EXORCISM = { label: "Exorcise", action: "ritual.exorcism" };
const POSSESSION = { label: "It possesses", action: "possession.attempt" };
const SUMMONING = { label: "Summon", action: "ritual.summon-demon" };
const IRON = { label: "It meets iron", action: "iron.cross" };
const ROCK_SALT = { label: "Shoot rock salt", action: "salt.shoot" };
const SALT = { label: "Throw salt", action: "salt.zombie" };
const RETURN = { label: "Let it return", action: "entity.absence" };

interface Dealing {
  readonly label: string;
  readonly action: string;
}

const DEALINGS: Readonly<Record<EntityKind, readonly Dealing[]>> = {
  apparition: [SEANCE, EXORCISM, IRON, ROCK_SALT],
  fiend: [SUMMONING, EXORCISM],
  outsider: [EXORCISM],
  zombie: [SALT],
  undead: [],
};

function buttonsFor(campaign: Campaign, entity: Entity): NoteButton[] {
  const usual = [...DEALINGS[entity.kind], ...(entity.malevolence ? [POSSESSION] : [])];
  const open = whyAbsent(campaign, entity) ? [...usual.filter((each) => each === SUMMONING), RETURN] : usual;
  return open.map(({ label, action }) => ({ label, step: { do: action, entity: entity.name } }));
}

function doing(campaign: Campaign, entity: Entity): string | undefined {
  const host = hostOf(campaign, entity);
  if (host) return `Possesses ${host.name}.`;
  const service = campaign.timers(serving).find(({ data }) => about(entity)(data));
  const master = campaign.characters.find(({ id }) => id === service?.data.master);
  if (master) return `Serves ${master.name}.`;
  return isManifest(campaign, entity) ? "Is here now." : whyAbsent(campaign, entity);
}

export function dossiers(campaign: Campaign): Dossier[] {
  return entitiesOf(campaign).map((entity) => {
    const haunts = campaign.places.find(({ id }) => id === entity.haunts)?.name;
    return {
      name: entity.name,
      summary: entitySummary(entity),
      whereabouts: [haunts && `Haunts ${haunts}.`, doing(campaign, entity)].filter(Boolean).join(" "),
      buttons: buttonsFor(campaign, entity),
      edit: { ...entity, haunts, do: "entity.describe" },
    };
  });
}

export function hauntingNotes({ campaign, id }: Place): Note[] {
  return entitiesOf(campaign)
    .filter(({ haunts }) => haunts === id)
    .map((entity) => {
      const now = doing(campaign, entity);
      return {
        title: `Haunted by ${entity.name}`,
        text: [entitySummary(entity), now].filter(Boolean).join(" "),
        buttons: now ? [] : buttonsFor(campaign, entity),
      };
    });
}
