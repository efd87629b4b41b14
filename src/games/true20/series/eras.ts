export interface Era {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** Skills whose subject has not been invented yet. */
  readonly anachronisms: readonly string[];
}

export const ERAS: readonly Era[] = [
  {
    id: "victorian",
    label: "Victorian and Edwardian",
    help: "Up to the Great War. Séances and strict manners; monsters of folklore, murderers, and science gone wrong.",
    anachronisms: ["Computers"],
  },
  {
    id: "prohibition",
    label: "Prohibition and Depression",
    help: "1919 to 1939. Boom, then bread lines; lost civilisations, and vast things from beyond the sky.",
    anachronisms: ["Computers"],
  },
  {
    id: "atomic",
    label: "World War 2 and the Atomic Age",
    help: "1939 to about 1970. Paranoia and the bomb; radiation, flying saucers, and neighbours who have been replaced.",
    anachronisms: [],
  },
  {
    id: "modern",
    label: "Modern day",
    help: "From the 1970s on, and the easiest to run. Gore, backwoods, the walking dead, and the occult come back.",
    anachronisms: [],
  },
];
