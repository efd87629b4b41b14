export interface Group {
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly advantage: string;
  readonly disadvantage: string;
  /** Empty where any will do. */
  readonly backgrounds: readonly string[];
  readonly paths: readonly string[];
  /** `ordinary` takes no heroic roles. `inhuman` is past the limits of a human hero. */
  readonly heroes?: "ordinary" | "inhuman";
}

export const GROUPS: readonly Group[] = [
  {
    id: "accidental-tourists",
    label: "Accidental tourists",
    help: "Ordinary people with no way out. Best for a single night.",
    advantage: "None. Almost any monster is more than a match for them.",
    disadvantage:
      "Non-heroic. They are ordinaries: no feats, Combat bonus or Conviction. Survivors may grow into heroes.",
    backgrounds: [],
    paths: [],
    heroes: "ordinary",
  },
  {
    id: "government-agents",
    label: "Government agents",
    help: "Paid to find the truth, or to bury it. The easiest group to bring together.",
    advantage:
      "Resources. The best equipment, closed files, colleagues to consult and the grudging help of the police.",
    disadvantage: "Mistrust. Witnesses fall silent, and their own agency has other interests.",
    backgrounds: ["academic", "investigative", "law-enforcement", "military", "technical"],
    paths: ["Government Agent", "Detective", "Soldier"],
  },
  {
    id: "investigative-reporters",
    label: "Investigative reporters",
    help: "They chase the uncanny for a paper or a programme, and cross the agents who hide it.",
    advantage: "Freedom of the press. Nobody may stop them printing, and the threat of it loosens tongues.",
    disadvantage: "Credibility. Officials and other journalists take them for cranks.",
    backgrounds: ["academic", "creative", "criminal", "investigative", "white-collar"],
    paths: ["Criminologist", "Detective", "Reporter"],
  },
  {
    id: "military-squad",
    label: "Military or paramilitary squad",
    help: "Troops against an onslaught. Best for one night, or as the armed wing of another group.",
    advantage:
      "Weapons and training. Guns, armour, grenades, perhaps a vehicle, and the discipline to use them.",
    disadvantage:
      "Chain of command. Orders come from officers who do not believe them, and bullets do not always work.",
    backgrounds: ["athlete", "blue-collar", "military", "technical"],
    paths: ["Government Agent", "Soldier"],
  },
  {
    id: "monster-hunters",
    label: "Monster hunters",
    help: "Marked out by birth, fate or science for the hunt, and answerable to nobody.",
    advantage: "Power. They can meet monsters as equals, and no group suits adepts better.",
    disadvantage: "Supernatural magnet. The monsters know who they are, and come looking.",
    backgrounds: ["academic", "creative", "dilettante", "investigative", "religious", "technical"],
    paths: ["Antiquarian", "Avenging Angel", "Clairsentient", "Criminologist", "Occultist"],
  },
  {
    id: "personal-horror",
    label: "Personal horror",
    help: "The heroes are the monsters, in hiding, and trying to be good.",
    advantage: "Power. Abilities past +5, extra powers and inhuman traits. Few human foes will match them.",
    disadvantage: "Persecution. They are feared whatever they do, and some hunters know their weaknesses.",
    backgrounds: [],
    paths: [],
    heroes: "inhuman",
  },
  {
    id: "survivalists",
    label: "Survivalists",
    help: "The world has ended, and the horrors walk it by day.",
    advantage: "Freedom. No law is left to stop them doing what they must.",
    disadvantage: "Lack of resources. Food, weapons and books are all scarce, and many die.",
    backgrounds: [],
    paths: [],
  },
];
