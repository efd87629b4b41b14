import { defineEvent, definePart, type Place, type StoredKind } from "../../../engine/index.js";
import { type ContentTag, withinLines } from "../../common/boundaries.js";
import { rollOnChart } from "./charts.js";
import { ghost, type Omen } from "./ghost.js";

/** Which of the ghost's omens comes next. */
export const omenTurn = definePart({ id: "site.omen-turn", initial: { next: 0 } });

/** For a ghost that has none of its own. */
const COMMON_OMENS = [
  "Every flame leans the same way, and holds there, though the air is still.",
  "You stop walking. The footsteps go on for three paces more.",
  "Your breath smokes. So does somebody else's, just beside your ear.",
  "A door that you have already passed closes, gently, as if not to wake anyone.",
  "The dust ahead takes the print of a foot, and then, after some thought, another.",
  "Counting shadows on the wall, you get one too many. Counting again, you do not.",
  "Somebody hums half a line of a tune, and waits for you to finish it.",
  "Every buckle and strap that you are wearing has been loosened by one notch.",
  "There is a knock from the far side of a wall that has no far side.",
  "For a moment the place is whole, and warm, and full of voices. They all stop to look at you.",
];

const omenSeen = defineEvent<{ text: string }>({ id: "site.omen", tone: "aloud", say: ({ text }) => text });

const hinted = defineEvent({ id: "site.hinted", say: () => "That omen hints at the rite." });

function contentOf(omen: Omen | undefined): { title: string; tags: readonly ContentTag[] } {
  return { title: omen?.text ?? "", tags: omen?.tags ?? [] };
}

export function showOmen(site: Place): void {
  if (rollOnChart(site, "omens", site) !== undefined) return;
  const { omens } = site.get(ghost);
  if (!omens.length) {
    site.record(omenSeen, { text: site.flavour(COMMON_OMENS) ?? "" });
    return;
  }
  site.revise(omenTurn, ({ next }) => {
    let turn = next;
    const { text = "", hint = false } =
      withinLines(site, () => omens[turn++ % omens.length], contentOf) ?? {};
    site.record(omenSeen, { text });
    if (hint) site.record(hinted, null);
    return { next: turn % omens.length };
  });
}

export const omensKinds: readonly StoredKind[] = [omenTurn, omenSeen, hinted];
