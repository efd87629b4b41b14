import {
  type Character,
  chanceToPass,
  characterTimer,
  DAY,
  defineAction,
  defineEvent,
  definePart,
  group,
  type Mechanic,
  type Modifier,
  nullable,
  optional,
  type Place,
  parseFormula,
  place,
  placeEntry,
  placeTimer,
  refuse,
  YEAR,
} from "../../../engine/index.js";
import { scoresChanged } from "../../common/scores.js";
import { entered, left } from "../../common/travel.js";
import { savingThrow } from "../creature/checks.js";
import { SAVES } from "../creature/creature.js";
import { casterLevelChanges, type Spell, spellCast } from "../spells.js";
import { absorbable } from "./absorbers.js";
import {
  dailyDc,
  EXPOSURE_FIELDS,
  type Exposure,
  exposeToTaint,
  gentleFirstDay,
  riskAPoint,
} from "./exposure.js";
import { isSusceptible, RESISTED_BY } from "./taint.js";

const ground = definePart<{ taint: Exposure | null }>({ id: "d20.taintedPlace", initial: { taint: null } });

export function taintOf(place: Place | undefined): Exposure | null {
  return place?.get(ground).taint ?? null;
}

const lingering = characterTimer<{ day: number }>({
  id: "d20.taint.lingering",
  phase: "place",
  upcoming: ({ name, place, campaign }, { day }) => ({
    text: `${name} saves against ${taintOf(place)?.track ?? "taint"}, DC ${dailyDc(campaign, day)}`,
    unless: `they leave ${place?.name}`,
  }),
  fire(character, { day }) {
    const { place, campaign } = character;
    const { track } = taintOf(place) ?? {};
    if (!track) return;
    character.start(lingering, { day: day + 1 }, DAY);
    riskAPoint(character, track, dailyDc(campaign, day), place?.name);
  },
});

function countDays(character: Character): void {
  const taint = taintOf(character.place);
  if (!taint || !isSusceptible(character, taint.track)) character.stop(lingering);
  else if (!character.timers(lingering).length) character.start(lingering, { day: 1 }, DAY);
}

/** Those already inside are spared the save for entering, and their first day starts now. */
export function setTaint(place: Place, taint: Exposure | null): void {
  place.set(ground, { taint });
  if (!taint) place.stop(hallowing);
  for (const character of place.campaign.characters) if (character.place === place) countDays(character);
}

function enter(character: Character, place: Place): void {
  const taint = taintOf(place);
  if (!taint) return;
  countDays(character);
  exposeToTaint(character, taint, place.name);
}

function bendCasterLevel({ caster, descriptors }: Spell): Modifier[] {
  if (!taintOf(caster.place)) return [];
  const source = "tainted ground";
  return [
    ...(descriptors.includes("evil") ? [{ source, value: 1 }] : []),
    ...(descriptors.includes("good") || descriptors.includes("healing") ? [{ source, value: -1 }] : []),
  ];
}

function temptCaster({ caster, descriptors, level }: Spell): void {
  if (!taintOf(caster.place) || !descriptors.includes("evil")) return;
  riskAPoint(caster, "depravity", 15 + level, "an evil spell");
}

const HALLOWING = {
  cast: "is hallowed. If the spell holds for a year, the taint will lift",
  broken: "is unhallowed, and the year must begin again",
  done: "has been hallowed for a year, and is clean",
};

const hallowed = defineEvent<{ how: keyof typeof HALLOWING }>({
  id: "d20.taint.hallowed",
  say: ({ how }, name) => `${name} ${HALLOWING[how]}.`,
});

const hallowing = placeTimer({
  id: "d20.taint.hallowing",
  phase: "ends",
  upcoming: ({ name }) => ({ text: `${name} is cleansed`, unless: "unhallow is cast on any part of it" }),
  fire(place) {
    setTaint(place, null);
    place.record(hallowed, { how: "done" });
  },
});

const hallow = defineAction({
  id: "taint.hallow",
  label: "Hallow a tainted place",
  help: "Cleanses it after a year. One casting covers a 40-foot radius, so a large place needs several clerics at once.",
  group: "Cleanse",
  inputs: { place: place({ label: "Place" }) },
  rule(_, { place }) {
    if (!taintOf(place)) refuse(`${place.name} is not tainted.`);
    if (place.timer(hallowing, null)) refuse(`${place.name} is already hallowed.`);
    place.start(hallowing, null, YEAR);
    place.record(hallowed, { how: "cast" });
  },
});

const unhallow = defineAction({
  id: "taint.unhallow",
  label: "Unhallow a place",
  help: "Undoes a hallow that has not yet had its year.",
  inputs: { place: place({ label: "Place" }) },
  rule(_, { place }) {
    if (!place.timer(hallowing, null)) refuse(`${place.name} is not hallowed.`);
    place.stop(hallowing);
    place.record(hallowed, { how: "broken" });
  },
});

/** The next save that the ground will ask of someone: for entering, or for their next full day. */
interface Due {
  readonly name: string;
  readonly dc?: number;
  readonly chanceToFail: number;
  /** What they carry will take all of it, so there is no save to fail. */
  readonly absorbed: boolean;
  /** Seconds until a daily save. */
  readonly left?: number | null;
}

export interface GroundPicture extends Exposure {
  readonly save: string;
  /** The DCs of the first three days. */
  readonly daily: readonly number[];
  readonly inside: readonly Due[];
  readonly outside: readonly Due[];
  /** Seconds until a hallow has done its work. */
  readonly cleanIn?: number | null;
}

function groundPicture(place: Place): GroundPicture | undefined {
  const taint = taintOf(place);
  if (!taint) return undefined;
  const { campaign } = place;
  const { save } = RESISTED_BY[taint.track];
  const due = (character: Character, mostPoints: number, dc?: number): Due => ({
    name: character.name,
    dc,
    absorbed: absorbable(character) >= mostPoints,
    chanceToFail: dc === undefined ? 1 : 1 - chanceToPass(savingThrow(character, save, dc)),
  });
  return {
    ...taint,
    save: SAVES[save].label,
    daily: [1, 2, 3].map((day) => dailyDc(campaign, day)),
    inside: campaign.party
      .filter((character) => character.place === place)
      .flatMap((character) =>
        character
          .timers(lingering)
          .map(({ data, left }) => ({ ...due(character, 1, dailyDc(campaign, data.day)), left })),
      ),
    outside: campaign.party
      .filter((character) => character.place !== place && isSusceptible(character, taint.track))
      .map((character) => due(character, parseFormula(taint.amount).most, taint.dc)),
    cleanIn: place.timer(hallowing, null)?.left,
  };
}

const GROUND_FIELDS = { ...EXPOSURE_FIELDS, dc: { ...EXPOSURE_FIELDS.dc, suggested: 20 } };

export const taintedPlaces: Mechanic = {
  id: "d20.taintedPlaces",
  title: "Tainted places",
  kinds: [ground, lingering, hallowed, hallowing],
  houseRules: [gentleFirstDay],
  placeEntry: placeEntry({
    fields: { taint: optional(nullable(group({ label: "Taint on entering" }, GROUND_FIELDS))) },
    read: (place) => place.get(ground),
    write(place, { taint }) {
      if (taint !== undefined) setTaint(place, taint);
    },
  }),
  placePicture: groundPicture,
  actions: [hallow, unhallow],
  listeners: [
    entered.listen(enter),
    left.listen(countDays),
    scoresChanged.listen(countDays),
    casterLevelChanges.listen(bendCasterLevel),
    spellCast.listen(temptCaster),
  ],
  reference: [
    {
      title: "Tainted places",
      home: "applied",
      text: "Entering gives 1 point, or 1d3 or 1d4 where the evil is great, against a DC of 20 to 30. Places of death tend to corrupt, and places of fiends or cruelty to deprave. Every 24 hours inside brings a save against 1 more.",
      ruling:
        "The daily DCs run 15, 20, 25 and on, and leaving resets them. A house rule starts them at 10. Where entering gives dice, we suggest that a passed save still gives 1.",
    },
    {
      title: "Spells on tainted ground",
      home: "applied",
      text: "An evil spell gains a caster level, and its caster makes a Will save, DC 15 + its level, or gains 1 depravity. A good or healing spell loses a caster level.",
      ruling: "A spell that is both good and healing loses only one.",
    },
    {
      title: "Hallow",
      home: "applied",
      text: "A year of unbroken hallow cleanses a place. Unhallow on any part of it wastes the effort. Each casting covers a 40-foot radius.",
    },
  ],
};
