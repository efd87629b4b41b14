import type { Option } from "../../../engine/index.js";

export const ROADS = [
  { id: "malevolence", label: "Malevolence", help: "Evil freely chosen, in cold blood or hot." },
  { id: "seduction", label: "Seduction", help: "Lured by someone into worse and worse deeds." },
  { id: "dark-pact", label: "A dark pact", help: "The price of a bargain with something terrible." },
  { id: "curse", label: "A curse", help: "Dragged down by a curse or a magical affliction." },
  { id: "preying", label: "Preying", help: "Made over by a creature's attack, having done no wrong." },
] as const satisfies readonly Option[];

export type Road = (typeof ROADS)[number]["id"];
