import {
  type Character,
  character,
  characterAction,
  counted,
  defineAction,
  defineEvent,
  flag,
  HOUR,
  MINUTE,
  type Note,
  number,
  OWN_SHEET,
  ROUND,
  refuse,
  type StoredKind,
  spelledOut,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { keyedModifiers } from "../hero/bonuses.js";
import { passes, skillCheck } from "../hero/checks.js";
import { type About, absent, entityField, refuseIfAbsent, willSave } from "../rituals/entities.js";
import { forget, withdraw } from "../rituals/presence.js";
import { kit } from "./kit.js";

const FINE_TARGET = 8;

const ironMet = defineEvent<About & { crosses: boolean }>({
  id: "true20.ironMet",
  say: ({ entity, crosses }) => `${entity} ${crosses ? "crosses" : "cannot cross"} the iron.`,
});

const zombieSalted = defineEvent<About>({
  id: "true20.zombieSalted",
  tone: "relief",
  say: ({ entity }) => `${entity} tastes salt, and falls dead.`,
});

const shellsCounted = defineEvent<{ loaded: boolean; shells: number }>({
  id: "true20.saltShells",
  topic: OWN_SHEET,
  say: ({ loaded, shells }, name) =>
    `${name} ${loaded ? "loads" : "fires"} a shell of rock salt, and has ${shells}.`,
});

const scattered = defineEvent<About & { seconds: number }>({
  id: "true20.apparitionScattered",
  tone: "relief",
  say: ({ entity, seconds }) =>
    `${entity} is scattered by the salt, and cannot manifest for ${spelledOut(seconds)}.`,
});

function countShell(owner: Character, loaded: boolean): void {
  const shells = owner.get(kit).saltShells + (loaded ? 1 : -1);
  owner.set(kit, { saltShells: shells });
  owner.record(shellsCounted, { loaded, shells });
}

function secondsScattered(shortBy: number): number {
  if (shortBy >= 10) return HOUR;
  if (shortBy >= 5) return MINUTE;
  return shortBy > 0 ? ROUND : 0;
}

const apparition = entityField("Apparition", ["apparition"]);

export const materialActions = [
  defineAction({
    id: "iron.cross",
    label: "Test a circle of iron",
    help: "An apparition needs a Will save of 20 to cross a closed ring of cold iron.",
    inputs: { entity: apparition },
    rule(campaign, { entity }) {
      refuseIfAbsent(campaign, entity);
      campaign.record(ironMet, {
        entity: entity.name,
        crosses: campaign.check(willSave(entity, 20, "cold iron")),
      });
    },
  }),
  defineAction({
    id: "salt.zombie",
    label: "Throw salt in a zombie's mouth",
    help: "An attack against its Defense + 8 stops a zombie that was raised by ritual.",
    inputs: {
      hero: character({ label: "Who throws" }),
      entity: entityField("Zombie", ["zombie"]),
      attack: number({
        label: "Attack bonus",
        help: "As on the sheet, before conditions.",
        initial: 0,
        min: -20,
        max: 60,
      }),
      defense: number({
        label: "The zombie's Defense",
        help: "The full score, with its 10.",
        initial: 10,
        min: 0,
        max: 60,
      }),
      helpless: flag({ label: "It cannot resist", help: "Its mouth is filled by hand, with no roll." }),
    },
    rule(campaign, { hero, entity, attack, defense, helpless }) {
      assertCanAct(hero, "throw");
      const difficulty = defense + FINE_TARGET;
      const hits = (face: number | null, shortBy: number): boolean =>
        face === 20 || (face !== 1 && shortBy <= 0);
      const lands =
        helpless ||
        passes(hero, {
          label: "Attack",
          against: `the mouth of ${entity.name}`,
          difficulty,
          modifiers: [{ source: "Attack", value: attack }, ...keyedModifiers(hero, "dex", "attack")],
          hazards: [],
          passes: (face, total) => hits(face, difficulty - total),
          grade: (shortBy, natural) => Number(!hits(natural, shortBy)),
        });
      if (!lands) return;
      forget(campaign, entity);
      campaign.record(zombieSalted, { entity: entity.name });
    },
  }),
  characterAction({
    id: "salt.load",
    label: "Load a shell with rock salt",
    help: "Craft (gunsmith) at Difficulty 10 swaps one shell's shot for salt.",
    group: "Investigate",
    inputs: {},
    rule(gunsmith) {
      assertCanAct(gunsmith, "load a shell");
      if (skillCheck(gunsmith, "craft-gunsmith", { difficulty: 10, routine: true }))
        countShell(gunsmith, true);
    },
  }),
  defineAction({
    id: "salt.shoot",
    label: "Shoot an apparition with rock salt",
    help: "On a hit it saves against 15 + the damage, or cannot manifest for a round, a minute or an hour.",
    inputs: {
      hero: character({ label: "Who shoots" }),
      entity: apparition,
      damage: number({ label: "The shotgun's damage bonus", min: 0, max: 30 }),
      missed: flag({ label: "The shot misses" }),
    },
    rule(campaign, { hero, entity, damage, missed }) {
      refuseIfAbsent(campaign, entity);
      assertCanAct(hero, "shoot");
      if (!hero.get(kit).saltShells) refuse(`${hero.name} has no shells of rock salt.`);
      countShell(hero, false);
      if (missed) return;
      const save = willSave(entity, 15 + damage, "rock salt");
      const seconds = campaign.gradedCheck(save, (_, total) => secondsScattered(save.difficulty - total));
      if (!seconds) return;
      withdraw(campaign, entity);
      campaign.start(absent, { entity: entity.name, why: "salted" }, seconds);
      campaign.record(scattered, { entity: entity.name, seconds });
    },
  }),
];

export function shellNotes(owner: Character): Note[] {
  const { saltShells } = owner.get(kit);
  if (!saltShells) return [];
  return [
    {
      title: `${counted(saltShells, "shell")} of rock salt`,
      text: "Damage as shot, but non-lethal to the living, with a range increment of 10 feet. It scatters apparitions.",
      topic: OWN_SHEET,
      buttons: [{ label: "Shoot", step: { do: "salt.shoot", hero: owner.name } }],
    },
  ];
}

export const materialsKinds: readonly StoredKind[] = [ironMet, zombieSalted, shellsCounted, scattered];
