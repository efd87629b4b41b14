import {
  choice,
  defineAction,
  defineEvent,
  flag,
  idOf,
  nullable,
  number,
  OWN_SHEET,
  optional,
  refuse,
  type StoredKind,
  text,
  unlessLeftOut,
} from "../../../engine/index.js";
import { DISORDER_OPTIONS } from "../disorders/table.js";
import { nameOf } from "../hero/feats.js";
import { hero } from "../hero/hero.js";
import { adept, assertCanWield, rankOf } from "../powers/adept.js";
import { payFor, priceInWords, priceList, priceOf } from "./price-tags.js";

const power = text({
  label: "Power",
  suggestions: ({ characters }) =>
    [...new Set(characters.flatMap((each) => each.get(hero).powers))].map(nameOf),
});

const priced = defineEvent<{ power: string; price: string }>({
  id: "true20.powerPriced",
  say: ({ power, price }) => (price ? `${power} has a price. ${price}` : `${power} no longer has a price.`),
});

const used = defineEvent<{ power: string }>({
  id: "true20.powerUsed",
  topic: OWN_SHEET,
  say: ({ power }, name) => `${name} uses ${power}.`,
});

export const powerActions = [
  defineAction({
    id: "power.use",
    label: "Use a power",
    help: "Settles what a power costs the soul: its price tag, an evil use, or a corrupt place or item.",
    group: "Corruption",
    inputs: {
      adept,
      power,
      evil: unlessLeftOut(
        flag({
          label: "An evil use",
          help: "To kill or to control someone. Reading minds, raising the dead and summoning count unless you say no.",
        }),
      ),
      rank: optional(
        number({ label: "Rank", help: "The adept's own, if left out.", min: 0, max: 99, rare: true }),
      ),
    },
    rule(_, input) {
      const id = idOf(input.power);
      assertCanWield(input.adept, id);
      input.adept.record(used, { power: nameOf(id) });
      payFor(input.adept, { power: id, rank: input.rank ?? rankOf(input.adept, id), evil: input.evil });
    },
  }),
  defineAction({
    id: "power.price",
    label: "Put a price on a power",
    help: "Makes a troublesome power costly, or only for the tainted. It replaces any earlier price.",
    inputs: {
      power,
      corruption: choice({
        label: "Corruption",
        initial: "none",
        options: ["none", { id: "save", label: "A save" }, { id: "automatic", label: "A point" }],
      }),
      terror: optional(number({ label: "Terror Difficulty", min: 0, max: 99 })),
      disorder: optional(nullable(choice({ label: "It brings", options: DISORDER_OPTIONS }))),
      requires: optional(
        nullable(choice({ label: "Only for those with", options: ["corruption", ...DISORDER_OPTIONS] })),
      ),
    },
    rule(campaign, { corruption, terror = null, disorder = null, requires = null, ...input }) {
      const tag = { power: idOf(input.power), corruption, terror, disorder, requires };
      const price = priceInWords(tag);
      if (!price && !priceOf(campaign, tag.power)) refuse(`Say what ${nameOf(tag.power)} costs.`);
      const others = campaign.get(priceList).tags.filter((other) => other.power !== tag.power);
      campaign.set(priceList, { tags: price ? [...others, tag] : others });
      campaign.record(priced, { power: nameOf(tag.power), price });
    },
  }),
];

export const powerActionsKinds: readonly StoredKind[] = [priced, used];
