export interface Flavour {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  /** The roles that are usual in it. Left out, any is. */
  readonly usualRoles?: readonly string[];
  /** What to tell a player who picks another. */
  readonly otherRoles?: string;
}

const UNGIFTED = ["Ordinary", "Expert", "Intellectual", "Warrior"];

export const FLAVOURS: readonly Flavour[] = [
  {
    id: "splatter",
    label: "Splatter",
    help: "Everyday people and a killer with a blade. Too few survive for more than one night's play.",
    usualRoles: ["Ordinary"],
    otherRoles: "The cast of a splatter story are mostly ordinaries.",
  },
  {
    id: "supernatural",
    label: "Supernatural",
    help: "Evil is real, and so are its monsters. It runs for as long as the heroes stay sane.",
    usualRoles: UNGIFTED,
    otherRoles: "Heroes with supernatural powers are rare in supernatural horror.",
  },
  {
    id: "suspense",
    label: "Suspense",
    help: "The truth comes out a little at a time: one house's mystery, or a conspiracy that lasts a campaign.",
  },
  {
    id: "survival",
    label: "Survival",
    help: "The monsters are out in the open. Last the night or reach safety, and then think of fighting back.",
    usualRoles: UNGIFTED,
    otherRoles: "Survival horror hardly ever has heroes with supernatural powers.",
  },
  {
    id: "apocalyptic",
    label: "Apocalyptic",
    help: "Survival with no morning to wait for. In time it tends to turn from horror into a war story.",
    usualRoles: UNGIFTED,
    otherRoles: "Like other survival horror, this hardly ever has heroes with supernatural powers.",
  },
];
