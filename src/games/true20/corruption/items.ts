import {
  type Character,
  character,
  defineAction,
  defineEvent,
  type Field,
  loosely,
  number,
  refuse,
  text,
} from "../../../engine/index.js";
import { recheck } from "../../common/scores.js";
import {
  CORRUPTION,
  corruptItems,
  type Influence,
  MOST_CORRUPTION,
  withoutCorruption,
} from "./corruption.js";

export const MOST_ITEMS = 20;

export const itemScore: Field<number> = number({
  label: "Corruption",
  initial: 1,
  min: 1,
  max: MOST_CORRUPTION,
});

export const handled = defineEvent<{ item: string; holds: boolean }>({
  id: "true20.corruptItemHandled",
  topic: CORRUPTION,
  say: ({ item, holds }, name) => `${name} ${holds ? "takes up" : "lets go of"} ${item}.`,
});

function itemsBut(bearer: Character, item: string): Influence[] {
  return bearer.get(corruptItems).items.filter(({ name }) => loosely(name) !== loosely(item));
}

const who = character({ label: "Who" });

const item = text({
  label: "Item",
  suggestions: ({ characters }) => [
    ...new Set(characters.flatMap((each) => each.get(corruptItems).items.map(({ name }) => name))),
  ],
});

export const itemActions = [
  defineAction({
    id: "corruption.carry",
    label: "Corrupt item",
    help: "While a character touches it, it works on them as a corrupt place would.",
    group: "Corruption",
    inputs: { who, item, corruption: itemScore },
    unavailable: withoutCorruption,
    rule(_, { who, item, corruption }) {
      const others = itemsBut(who, item);
      if (others.length === MOST_ITEMS)
        refuse(`${who.name} can carry no more than ${MOST_ITEMS} corrupt items.`);
      who.set(corruptItems, { items: [...others, { name: item, corruption }] });
      who.record(handled, { item, holds: true });
      recheck(who);
    },
  }),
  defineAction({
    id: "corruption.release",
    label: "Let go of a corrupt item",
    help: "Its influence ends with the touch.",
    inputs: { who, item },
    unavailable: withoutCorruption,
    rule(_, { who, item }) {
      const items = itemsBut(who, item);
      if (items.length === who.get(corruptItems).items.length) refuse(`${who.name} does not carry ${item}.`);
      who.set(corruptItems, { items });
      who.record(handled, { item, holds: false });
    },
  }),
];
