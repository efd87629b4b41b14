import { covers, specialties } from "./names.js";

/** `choose` of the things in `from`. An empty `from` means any at all. */
export interface Offer {
  readonly choose: number;
  readonly from: readonly string[];
}

export interface Background {
  readonly id: string;
  readonly name: string;
  readonly who: string;
  readonly feats: Offer;
  readonly skills: Offer;
  readonly favoured: readonly string[];
  /** Its Talented feat is in its two bonus skills. */
  readonly talentedInItsSkills?: boolean;
}

const both = (...from: string[]): Offer => ({ choose: from.length, from });
const twoOf = (...from: string[]): Offer => ({ choose: 2, from });

export function isFixed({ choose, from }: Offer): boolean {
  return choose === from.length;
}

/** What an offer gives: all of a fixed one, with any detail that was chosen, or else the choices. */
export function granted(offer: Offer, chosen: readonly string[]): readonly string[] {
  return isFixed(offer)
    ? offer.from.map((item) => chosen.find((each) => covers(item, each)) ?? item)
    : chosen;
}

export const BACKGROUNDS: readonly Background[] = [
  {
    id: "academic",
    name: "Academic",
    who: "Professors, librarians, archaeologists and their students.",
    feats: both("Talented", "Well-Informed"),
    skills: twoOf("Computers", "Knowledge", "Gather Information", "Languages", "Medicine"),
    favoured: ["Skill Mastery", "Well-Informed"],
    talentedInItsSkills: true,
  },
  {
    id: "athlete",
    name: "Athlete",
    who: "Anyone who trains to compete, for pay or for medals.",
    feats: twoOf(
      "Assessment",
      "Endurance",
      "Lightning Reflexes",
      "Great Fortitude",
      "Iron Will",
      "Run",
      "Tireless",
    ),
    skills: twoOf("Acrobatics", "Climb", "Concentration", "Jump", "Swim"),
    favoured: ["Skill Mastery", "Tough"],
  },
  {
    id: "blue-collar",
    name: "Blue Collar",
    who: "Those who work on their feet: farm, factory, kitchen, cab or building site.",
    feats: twoOf("Endurance", "Skill Focus", "Talented", "Tireless"),
    skills: twoOf("Craft", "Drive", "Handle Animal", "Knowledge (popular culture)"),
    favoured: ["Improvised Tools", "Jack-of-All-Trades"],
  },
  {
    id: "creative",
    name: "Creative",
    who: "Writers, performers and artists who live by their work.",
    feats: { choose: 1, from: [] },
    skills: twoOf(
      "Computers",
      ...specialties("Craft", "visual arts", "writing"),
      ...specialties("Knowledge", "art", "supernatural"),
      "Perform",
    ),
    favoured: ["Jack-of-All-Trades", "Skill Mastery"],
  },
  {
    id: "criminal",
    name: "Criminal",
    who: "Swindlers, housebreakers and the hired muscle of gangs.",
    feats: both("Connected", "Contacts"),
    skills: twoOf("Disable Device", "Knowledge (streetwise)", "Sleight of Hand", "Stealth"),
    favoured: ["Firearms Training", "Improvised Tools", "Master Plan", "Weapon Training"],
  },
  {
    id: "dilettante",
    name: "Dilettante",
    who: "Old money, an empty diary and one consuming passion.",
    feats: both("Connected", "Wealth"),
    skills: both("Diplomacy", "Knowledge"),
    favoured: ["Jack-of-All-Trades", "Skill Mastery"],
  },
  {
    id: "investigative",
    name: "Investigative",
    who: "Reporters, private eyes, profilers and spies.",
    feats: both("Contacts", "Firearms Training"),
    skills: twoOf("Gather Information", "Knowledge (streetwise)", "Notice", "Search", "Sense Motive"),
    favoured: ["Jack-of-All-Trades", "Well-Informed"],
  },
  {
    id: "law-enforcement",
    name: "Law Enforcement",
    who: "Police of every kind, from the beat to the federal bureau.",
    feats: both("Firearms Training", "Improved Disarm"),
    skills: twoOf("Drive", "Intimidate", "Knowledge (civics)", "Notice"),
    favoured: ["Attack Specialization", "Stunning Attack"],
  },
  {
    id: "medical",
    name: "Medical",
    who: "Doctors of body or mind, nurses and ambulance crews.",
    feats: both("Skill Focus (Medicine)", "Second Chance (Provide Care)"),
    skills: twoOf(
      "Computers",
      "Craft (pharmaceutical)",
      "Knowledge (behavioral sciences)",
      "Medicine",
      "Search",
    ),
    favoured: ["Improvised Tools", "Master Plan"],
  },
  {
    id: "military",
    name: "Military",
    who: "Serving or former members of any armed service.",
    feats: twoOf("Endurance", "Firearms Training", "Improved Critical"),
    skills: twoOf("Demolitions", "Knowledge (tactics)", "Stealth", "Survival"),
    favoured: ["Master Plan", "Seize Initiative"],
  },
  {
    id: "religious",
    name: "Religious",
    who: "Clergy of any faith, and those who study it.",
    feats: both("Dedicated", "Skill Focus (Knowledge (theology and philosophy))"),
    skills: both("Diplomacy", "Knowledge (theology and philosophy)"),
    favoured: ["Empower", "Imbue Item"],
  },
  {
    id: "technical",
    name: "Technical",
    who: "Engineers, mechanics and scientists who get their hands dirty.",
    feats: both("Contacts", "Talented"),
    skills: twoOf(
      "Computers",
      ...specialties("Craft", "chemical", "electronic", "mechanical", "structural"),
      ...specialties("Knowledge", "behavioral sciences", "business", "physical sciences", "technology"),
    ),
    favoured: ["Improvised Tools", "Jack-of-All-Trades"],
  },
  {
    id: "white-collar",
    name: "White Collar",
    who: "The people of the office: law, banking, sales and management.",
    feats: both("Connected", "Talented"),
    skills: twoOf("Computers", "Diplomacy", "Knowledge"),
    favoured: ["Fascinate", "Well-Informed"],
  },
];

export function backgroundCalled(id: string | undefined): Background | undefined {
  return BACKGROUNDS.find((background) => background.id === id);
}
