import { definePart, group, type Mechanic, nullable, optional, plainEntry } from "../../../engine/index.js";
import { onShow } from "../../common/players.js";
import type { FeatureKind } from "./battle-map.js";
import { FEATURES, GROUNDS } from "./features.js";
import { drawMap } from "./ink/index.js";
import { mapOf, type Plan, planFields } from "./plan.js";
import { PIXELS } from "./sheet.js";

const mapped = definePart<{ battleMap: Plan | null }>({ id: "d20.battleMap", initial: { battleMap: null } });

const drawings = new WeakMap<Plan, string>();

/** Drawn here, because the plan's seed would give every secret door away. */
function drawnForPlayers(plan: Plan): string {
  const svg =
    drawings.get(plan) ?? drawMap(mapOf(plan), { players: true, pixels: PIXELS.initial, grid: true });
  drawings.set(plan, svg);
  return svg;
}

/** The rest are floor and furniture, with nothing to look up. */
const WORTH_LOOKING_UP: readonly FeatureKind[] = [
  "gravestone",
  "flat-gravestone",
  "cenotaph",
  "statue",
  "tree",
  "massive-tree",
  "wall",
  "lich-gate",
  "mausoleum",
  "charnel-house",
  "vault",
  "crypt",
  "secret-door",
  "potters-field",
  "mass-grave",
  "charnel-pit",
  "plague-pit",
  "sealed-grave",
  "ossuary-shelf",
  "stone-door",
  "temple",
];

export const mortuaryTerrain: Mechanic = {
  id: "d20.mortuary",
  title: "Mortuary terrain",
  kinds: [mapped],
  placeEntry: plainEntry(mapped, {
    battleMap: optional(nullable(group({ label: "Battle map", rare: true }, planFields))),
  }),
  placePicture: (place) => place.get(mapped).battleMap ?? undefined,
  exploredPicture(place) {
    const plan = place.campaign.get(onShow).map === place.id && place.get(mapped).battleMap;
    return plan ? drawnForPlayers(plan) : undefined;
  },
  reference: [
    {
      title: "Where the dead are laid",
      home: "reference",
      text: "A graveyard lies in settled country, on open ground, usually beside a temple of a god of death. The best are hushed and eerie. The worst are so crowded that they stink, ooze and show their dead. Its bounds never grow, so with age its stones close ranks and its plots are used again. A catacomb is the same thing underground, extended piecemeal over generations.",
    },
    {
      title: "Graveyard maps",
      home: "applied",
      text: "A seed draws a graveyard inside a wall 4 to 8 feet high. Of its squares, a new one gives 25% to gravestones, 5% to mausoleums and 10% to statues, with vaults under 5%. A moderate one gives 50%, 10% and 15%, with vaults under 10%. Both give 5% each to trees and walls, and every graveyard has one massive tree.",
      ruling:
        "The book's ancient graveyard adds up to more than all its squares. Vaults take none, being underground, and lie under 15%. The rest is scaled to fit: 60% gravestones, 16% each mausoleums and statues, and 4% each trees and walls. Its paths are paved with flat gravestones, and a quarter of its stonework is damaged. Shares count the squares inside the outer wall, so the share for walls goes to family plots. The gate reaches every tomb.",
    },
    {
      title: "Catacomb maps",
      home: "applied",
      text: `A seed draws a labyrinth of passages lined with graves and shelves, with vaults, crypts, tomb chambers and a temple. Natural caves are unworked stone. ${GROUNDS.unworked.rules} Excavated ones are masonry or hewn stone. Hewn: ${GROUNDS.hewn.rules}`,
      ruling: "The base game prints two sets of Climb DCs for walls. We use the ones in its table.",
    },
    ...WORTH_LOOKING_UP.map((kind) => ({
      title: FEATURES[kind].title,
      home: "reminded" as const,
      text: FEATURES[kind].rules.join(" "),
    })),
  ],
};
