import {
  type Character,
  character,
  choice,
  defineAction,
  defineEvent,
  definePart,
  flag,
  OWN_SHEET,
  type Place,
  refuse,
  type StoredKind,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { type Entity, haunting } from "../rituals/entities.js";
import { isManifest } from "../rituals/presence.js";
import { apparitionsBefore } from "../rituals/seance-chain.js";
import { companionsOf } from "../sanity/situations.js";
import { type Item, kit } from "./kit.js";

interface Ambience {
  readonly emfBaseline: number;
  readonly wiring: boolean;
  readonly draught: boolean;
  /** Someone has measured its usual field. */
  readonly surveyed: boolean;
}

export const ambience = definePart<Ambience>({
  id: "true20.ambience",
  initial: { emfBaseline: 1, wiring: false, draught: false, surveyed: false },
});

type Cause = "nothing" | "mundane" | "supernatural";

const cause = choice({
  label: "What is near",
  initial: "place",
  options: [
    { id: "place", label: "Whatever the place holds" },
    { id: "nothing", label: "Nothing" },
    { id: "mundane", label: "A mundane cause" },
    { id: "supernatural", label: "Something supernatural" },
  ],
});

const reader = character({ label: "Who holds the meter" });

const emfRead = defineEvent<{ reading: number; baseline: number | null }>({
  id: "true20.emfRead",
  topic: OWN_SHEET,
  say: ({ reading, baseline }, name) =>
    `${name}'s EMF detector shows ${reading.toFixed(1)}${baseline === null ? ", with no baseline to go by" : `, against a baseline of ${baseline.toFixed(1)}`}.`,
});

const emfSurveyed = defineEvent<{ place: string; baseline: number }>({
  id: "true20.emfSurveyed",
  topic: OWN_SHEET,
  say: ({ place, baseline }, name) => `${name} measures the usual field of ${place}: ${baseline.toFixed(1)}.`,
});

const temperatureRead = defineEvent<{ fall: number }>({
  id: "true20.temperatureRead",
  topic: OWN_SHEET,
  say: ({ fall }, name) =>
    fall
      ? `${name}'s thermometer finds a spot ${fall} degrees colder than the rest.`
      : `${name}'s thermometer holds steady.`,
});

// Without a topic, so that players get the reading and never its cause.
const explained = defineEvent<{ cause: string; genuine: boolean }>({
  id: "true20.readingExplained",
  tone: "quiet",
  say: ({ cause, genuine }) => `The reading is ${genuine ? "true" : "false"}: it is ${cause}.`,
});

/** True and false readings come from one range, so that the number gives nothing away. */
const RISES = [2.1, 2.8, 3.4, 4.2, 5.3, 6.6];
const FALLS = [4, 5, 6, 8, 9, 11];

function causeOf(entity: Entity | undefined, mundane: boolean): Cause {
  if (entity) return "supernatural";
  return mundane ? "mundane" : "nothing";
}

function explain({ campaign }: Character, found: Cause, mundane: string, entity?: Entity): void {
  if (found === "mundane") campaign.record(explained, { cause: mundane, genuine: false });
  if (found === "supernatural")
    campaign.record(explained, { cause: entity?.name ?? "something unseen", genuine: true });
}

function apparitionsIn(place: Place | undefined): Entity[] {
  return place ? haunting(place).filter(({ kind }) => kind === "apparition") : [];
}

const borrowed = flag({ label: "With a meter that is on nobody's card", rare: true });

/** A companion's meter will do. */
function assertMetered(hero: Character, meter: Item, called: string, isBorrowed: boolean): void {
  assertCanAct(hero, "take a reading");
  if (isBorrowed || [hero, ...companionsOf(hero)].some((each) => each.get(kit).gear.includes(meter))) return;
  refuse(`Nobody with ${hero.name} has ${called}.`);
}

function survey(hero: Character): void {
  const place = hero.place ?? refuse(`${hero.name} must be in a place to measure its baseline.`);
  place.set(ambience, { surveyed: true });
  hero.record(emfSurveyed, { place: place.name, baseline: place.get(ambience).emfBaseline });
}

export const readingActions = [
  defineAction({
    id: "reading.emf",
    label: "Take an EMF reading",
    help: "The field rises near anything invisible, and near wiring. Only the GM is told which.",
    group: "Investigate",
    inputs: { hero: reader, cause, baseline: flag({ label: "Only measure the room's baseline" }), borrowed },
    rule(_, { hero, ...input }) {
      assertMetered(hero, "emf-detector", "an EMF detector", input.borrowed);
      if (input.baseline) return survey(hero);
      const { emfBaseline, wiring, surveyed } = hero.place?.get(ambience) ?? ambience.initial;
      const [unseen] = apparitionsIn(hero.place);
      const found = input.cause === "place" ? causeOf(unseen, wiring) : input.cause;
      const rise = found === "nothing" ? 0 : (hero.flavour(RISES) ?? 0);
      hero.record(emfRead, { reading: emfBaseline + rise, baseline: surveyed ? emfBaseline : null });
      explain(hero, found, "live wiring", unseen);
    },
  }),
  defineAction({
    id: "reading.temperature",
    label: "Take a temperature reading",
    help: "The air cools where an apparition manifests, and by a vent or window. Only the GM is told which.",
    group: "Investigate",
    inputs: { hero: reader, cause, borrowed },
    rule(campaign, { hero, ...input }) {
      assertMetered(hero, "thermometer", "a thermometer", input.borrowed);
      const manifest =
        apparitionsIn(hero.place).find((entity) => isManifest(campaign, entity)) ??
        apparitionsBefore(hero)[0];
      const found =
        input.cause === "place" ? causeOf(manifest, hero.place?.get(ambience).draught ?? false) : input.cause;
      hero.record(temperatureRead, { fall: found === "nothing" ? 0 : (hero.flavour(FALLS) ?? 0) });
      explain(hero, found, "a draught", manifest);
    },
  }),
];

export const readingsKinds: readonly StoredKind[] = [
  ambience,
  emfRead,
  emfSurveyed,
  temperatureRead,
  explained,
];
