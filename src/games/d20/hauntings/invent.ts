import { choice, defineAction, number, type Place, refuse } from "../../../engine/index.js";
import { withinLines } from "../../common/boundaries.js";
import { placeOrHere, whereabouts } from "../../common/travel.js";
import { addManifestation } from "./manifest.js";
import { haunting } from "./site.js";
import { SKETCHES, type Sketch } from "./sketches.js";

/** Settles each `{this|or that}`. */
function worded(place: Place, text: string): string {
  return text.replace(/\{(.*?)\}/g, (_, options: string) => place.flavour(options.split("|")) ?? "");
}

/** Nobody at a table should be asked for a d13. A scenario does roll, so that its forecast weighs every sketch. */
function drawn(place: Place, sketches: readonly Sketch[]): Sketch {
  const proposed = place.heeds("proposed-manifestation") ? place.flavour(sketches) : undefined;
  return (
    proposed ??
    place.rollOn({ label: "Manifestation", sides: sketches.length, read: (face) => sketches[face - 1] })
  );
}

export const invent = defineAction({
  id: "haunting.invent",
  label: "Propose manifestations",
  help: "Adds new ones to a place, with words to read aloud. Strike out any that you do not want.",
  group: "Haunt",
  inputs: {
    place: whereabouts,
    severity: choice({
      label: "How bad",
      options: [
        { id: "eerie", label: "Eerie", help: "Harmless sights, sounds and doors." },
        { id: "menacing", label: "Menacing", help: "Fear, stench and small wounds." },
        { id: "deadly", label: "Deadly", help: "Panic, drained life and death by fright." },
      ],
      initial: "eerie",
    }),
    setting: choice({ label: "Setting", options: ["indoors", "outdoors"], initial: "indoors" }),
    count: number({ label: "How many", min: 1, max: 6, initial: 2 }),
  },
  rule(campaign, { severity, setting, count, ...input }) {
    const place = placeOrHere(campaign, input.place);
    const unused = (): Sketch[] => {
      const taken = place.get(haunting).haunting?.manifestations.map(({ title }) => title);
      return SKETCHES[severity].filter(
        ({ title, only = setting }) => only === setting && !taken?.includes(title),
      );
    };
    if (!unused().length) refuse(`${place.name} already has every ${severity} manifestation that we know.`);
    for (let added = 0, left = unused(); added < count && left.length; added++, left = unused()) {
      const { title, effect, at, when, witnesses, words } = withinLines(
        place,
        () => drawn(place, left),
        ({ title, tags = [] }) => ({ title, tags }),
      );
      const usual = { dc: undefined, amount: undefined, for: undefined };
      addManifestation(place, {
        title,
        effect,
        at,
        when,
        witnesses,
        narration: worded(place, words),
        ...usual,
      });
    }
  },
});
