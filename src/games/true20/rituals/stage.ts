import {
  asDuration,
  type Campaign,
  type Character,
  listed,
  type NoteButton,
  spelledOut,
} from "../../../engine/index.js";
import type { UnderWay } from "../under-way.js";
import { type Entity, entitiesOf, entitySummary, FEARED_AS } from "./entities.js";
import { exorcisedIn } from "./exorcism.js";
import { attending, hostOf, loose, serving } from "./presence.js";
import { participantsIn, performing } from "./rite.js";

function namesOf(characters: readonly Character[]): string[] {
  return characters.map(({ name }) => name);
}

function nameOf(campaign: Campaign, id: number): string {
  return campaign.characters.find((each) => each.id === id)?.name ?? "someone now gone";
}

function timeLeft({ left }: { readonly left: number | null }): string | undefined {
  return left === null ? undefined : `${spelledOut(left)} left`;
}

function button(label: string, action: string, { name }: Entity): NoteButton {
  return { label, step: { do: action, entity: name } };
}

function terrorButton(entity: Entity, witnesses: readonly Character[]): NoteButton {
  const terms = {
    kind: "terror",
    level: entity.level,
    cause: entity.name,
    phobia: FEARED_AS[entity.kind],
    seen: true,
  };
  return { label: "Terror save", step: { do: "sanity.save", who: namesOf(witnesses), ...terms } };
}

function rites(campaign: Campaign): UnderWay[] {
  return campaign.timers(performing).map((timer) => {
    const rite = timer.data;
    const [ritualist, circle] = [nameOf(campaign, rite.ritualist), participantsIn(campaign, rite)];
    const shaken = namesOf(circle.filter(({ id }) => rite.faltered.includes(id)));
    const entity = exorcisedIn(campaign, rite);
    return {
      heading: "Ritual",
      title: `${ritualist} performs ${rite.name}`,
      text: `Difficulty ${rite.difficulty}.${shaken.length ? ` Too shaken to help: ${listed(shaken)}.` : ""}`,
      clock: timeLeft(timer),
      buttons: [
        { label: "Complete it", step: { do: "wait", for: asDuration(timer.left ?? 0) } },
        ...(entity ? [terrorButton(entity, circle), button("A martyr", "possession.martyr", entity)] : []),
        { label: "Interrupt", step: { do: "ritual.interrupt", ritualist } },
      ],
    };
  });
}

function seances(campaign: Campaign, entity: Entity): UnderWay[] {
  const held = campaign.timers(attending).filter(({ data }) => data.entity === entity.name);
  return held.map((timer) => {
    const chain = campaign.inPlay.filter(({ id }) => timer.data.chain.includes(id));
    return {
      heading: "Séance",
      title: `${entity.name} is present`,
      text: `${entitySummary(entity)} In the chain: ${listed(namesOf(chain))}.`,
      clock: timeLeft(timer),
      buttons: [
        terrorButton(entity, chain),
        button("Dismiss", "seance.dismiss", entity),
        button("Shoot rock salt", "salt.shoot", entity),
        ...namesOf(chain).map((sitter) => ({
          label: `${sitter} lets go`,
          step: { do: "seance.break", sitter },
        })),
      ],
    };
  });
}

function servants(campaign: Campaign, entity: Entity): UnderWay[] {
  const bound = campaign.timers(serving).filter(({ data }) => data.entity === entity.name);
  return bound.map((timer) => ({
    heading: entity.kind === "zombie" ? "Zombie" : "Summoned",
    title: `${entity.name} serves ${nameOf(campaign, timer.data.master)}`,
    text: entitySummary(entity),
    clock: timeLeft(timer),
    buttons:
      entity.kind === "zombie"
        ? [button("Throw salt", "salt.zombie", entity), button("It is destroyed", "entity.remove", entity)]
        : [button("Exorcise", "ritual.exorcism", entity), button("It goes", "entity.depart", entity)],
  }));
}

function rampages(campaign: Campaign, entity: Entity): UnderWay[] {
  const timer = campaign.timer(loose, { entity: entity.name });
  if (!timer) return [];
  return [
    {
      heading: "Hostile",
      title: `${entity.name} is loose`,
      text: `${entitySummary(entity)} It obeys nobody.`,
      clock: timeLeft(timer),
      buttons: [
        terrorButton(entity, campaign.party),
        ...(entity.malevolence ? [button("Possess", "possession.attempt", entity)] : []),
        button("It goes", "entity.depart", entity),
      ],
    },
  ];
}

function possessions(campaign: Campaign, entity: Entity): UnderWay[] {
  const host = hostOf(campaign, entity);
  if (!host) return [];
  return [
    {
      heading: "Possession",
      title: `${entity.name} possesses ${host.name}`,
      text: entitySummary(entity),
      buttons: [
        button("Exorcise", "ritual.exorcism", entity),
        button("A martyr", "possession.martyr", entity),
        button("It leaves", "possession.end", entity),
      ],
    },
  ];
}

export function ritualsUnderWay(campaign: Campaign): UnderWay[] {
  const doings = [seances, rampages, possessions, servants];
  return [
    ...rites(campaign),
    ...doings.flatMap((of) => entitiesOf(campaign).flatMap((entity) => of(campaign, entity))),
  ];
}
