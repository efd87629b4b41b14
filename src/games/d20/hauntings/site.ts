import {
  choice,
  definePart,
  dice,
  duration,
  group,
  type InputOf,
  list,
  number,
  optional,
  optionsOf,
  type Place,
  text,
  time,
} from "../../../engine/index.js";
import { EFFECTS, type Force } from "./effects.js";
import { presences } from "./presence.js";

export const manifestationFields = {
  title: text({ label: "Name" }),
  effect: choice({
    label: "Effect",
    options: optionsOf(EFFECTS),
    initial: "ghost-sound",
  }),
  narration: optional(text({ label: "Read aloud", long: true })),
  at: optional(time({ label: "Every day at", help: "It then comes by itself, for whoever is there." })),
  when: optional(text({ label: "Or when", help: "A reminder for you: “someone is alone here”." })),
  witnesses: optional(
    choice({
      label: "It reaches",
      options: [
        { id: "one", label: "One witness (a phantasm)" },
        { id: "all", label: "Everyone there (a pattern)" },
      ],
      rare: true,
    }),
  ),
  dc: optional(number({ label: "Save DC", min: 1, max: 99, rare: true })),
  amount: optional(dice({ label: "Damage", rare: true })),
  for: optional(duration({ label: "Condition lasts", rare: true })),
};

export type Manifestation = InputOf<typeof manifestationFields>;

export const USUAL_DC = 20;

export const siteFields = {
  dc: number({ label: "Will DC for a night here", min: 1, max: 99, initial: USUAL_DC }),
  casterLevel: optional(
    number({
      label: "Caster level",
      help: "Left out, it follows the strongest manifestation.",
      min: 1,
      max: 99,
      rare: true,
    }),
  ),
  manifestations: list(
    { label: "Manifestations", most: 60 },
    group({ label: "Manifestation" }, manifestationFields),
  ),
};

export type Site = InputOf<typeof siteFields>;

export const haunting = definePart<{ haunting: Site | null }>({
  id: "d20.haunting",
  initial: { haunting: null },
});

/** The Will DC for a night in a place. A presence haunts it as surely as manifestations do. */
export function hauntedNightDc(place: Place): number | undefined {
  return place.get(haunting).haunting?.dc ?? (place.get(presences).all.length ? USUAL_DC : undefined);
}

export function casterLevelOf({ casterLevel, manifestations }: Site): number {
  return (
    casterLevel ?? Math.max(1, ...manifestations.map(({ effect }) => 2 * EFFECTS[effect].spellLevel - 1))
  );
}

export function dispelDcOf(site: Site): number {
  return 11 + casterLevelOf(site);
}

export function forceOf(manifestation: Manifestation): Force {
  const { usual } = EFFECTS[manifestation.effect];
  const { title, dc = usual.dc ?? 0, amount = usual.amount ?? "0" } = manifestation;
  return { title, dc, amount, for: manifestation.for ?? usual.for ?? "0 rounds" };
}

export function reachesOne({ witnesses, effect }: Manifestation): boolean {
  return witnesses ? witnesses === "one" : EFFECTS[effect].alone === true;
}
