import { listed, type RuleSummary } from "../../../engine/index.js";
import { BACKGROUNDS, isFixed, type Offer } from "./backgrounds.js";
import { HORROR_FEATS, needsInWords } from "./feats.js";
import { PATHS } from "./paths.js";
import { progressionsOf, ROLES, type Role } from "./roles.js";

function offerInWords(offer: Offer): string {
  if (!offer.from.length) return "any one open to the role";
  return isFixed(offer) ? listed(offer.from) : `two of ${listed(offer.from)}`;
}

function roleSummary(role: Role): RuleSummary {
  const paths = PATHS.filter((path) => path.role === role.name).map(({ name }) => name);
  const sentences = [
    role.about,
    `${progressionsOf(role).join("; ")}.`,
    role.coreAbility && `Core ability: ${role.coreAbility}.`,
    role.powerList && `Powers: ${listed(role.powerList)}.`,
    paths.length && `Paths: ${listed(paths)}.`,
  ];
  return {
    title: `Role: ${role.name}`,
    home: "applied",
    text: sentences.filter(Boolean).join(" "),
    ruling: role.coreAbility
      ? undefined
      : "Its progressions are second-hand. Any number that they give can be corrected on the sheet.",
  };
}

export const BUILDER_REFERENCE: readonly RuleSummary[] = [
  {
    title: "Making a hero",
    home: "applied",
    text: "Spend 6 points on abilities, none above +5; a negative gives its points back. A first level has four feats or powers, and its skills at 4 ranks each. A later level has one feat or power, and its skills as single ranks, up to level + 3. One ability rises at 6th, 12th and 18th level.",
    ruling:
      "These numbers are second-hand, as is adding Intelligence to an ordinary's skills. The Narrator may allow any build in spite of them. A feat, power or core ability of the core book is only a name, with the player's own note, and any role may take such a feat.",
  },
  {
    title: "Progressions and mixed roles",
    home: "applied",
    text: "Slow, medium and fast combat give a half, three quarters and all of the role's levels. A good save is 2 + half, and a normal one a third. A fast power's rank is the levels + 3, and a slow one's is half of them, rounded up, + 1. Mixed roles add together, with the 2 of a good save counted once, and only the first role gives a core ability.",
    ruling:
      "Each role rounds down by itself. Levels in roles whose powers advance at the same pace count together for rank.",
  },
  ...ROLES.map(roleSummary),
  {
    title: "Paths",
    home: "applied",
    text: "Each of the twelve paths is a first level's skills and feats, ready made for an Intelligence of +0.",
    ruling:
      "The Avenging Angel, the Chosen and the Psychokinetic list four skills for roles that give six, so two are free picks. The ability scores and background that come with a path are our suggestion.",
  },
  {
    title: "Powers in the hands of heroes",
    home: "applied",
    text: "The adept is for adversaries. House rules can open it, close other roles, or close single powers. A power takes the place of a feat. An intellectual's powers are deduction and not magic, and the Narrator may allow others that can be explained that way. Summon Outsider needs six adept levels and training in both Knowledge (supernatural) and Knowledge (theology and philosophy).",
    ruling: "A Blessed can learn Imbue Unlife only if their purpose serves vice.",
  },
  {
    title: "Roles of your own",
    home: "applied",
    text: "Choose a type, and progressions for combat, skills, saves and powers. Each new role of the book costs 5 points: slow combat 2; 6 skills 1½, or 8 skills 2; slow unlimited or fast narrow powers 1, or fast broad 1½.",
    ruling: "Other progressions are priced in the core book, so the total is advice and never a limit.",
  },
  {
    title: "Ordinary heroes",
    home: "applied",
    text: "A series may be strictly ordinary; may start everyone as an ordinary, and perhaps demand every odd level too; or may start them as heroes and make every second or third level ordinary. An ordinary level gives only skills, unless a house rule lets it trade them for a General feat, slow combat or a good save. Whoever starts ordinary never gets the four starting feats, and has a core ability only from a kind Narrator.",
    ruling: "A background's bonus feats, like Conviction, come with the first heroic level.",
  },
  {
    title: "The non-combat expert",
    home: "reminded",
    text: "Firearms and martial weapons attack at −4 without their training feats. An expert may also give up Simple Weapon Training for one more feat. Simple weapons are then at −4, and Weapon Training is out of reach until it is taken again.",
  },
  {
    title: "Ranks in languages",
    home: "applied",
    text: "One rank buys a living language, and two buy a native's mastery of it. A dead or exotic one costs two, or three. The native tongue is free, and one rank perfects it.",
  },
  {
    title: "Backgrounds",
    home: "applied",
    text: "A hero's life before the horror gives bonus feats and two skills, on top of the role's, and names some favoured feats.",
    ruling: "What favour does for a feat is in the core book, so the builder only points them out.",
  },
  ...BACKGROUNDS.map(
    ({ name, who, feats, skills, favoured }): RuleSummary => ({
      title: `Background: ${name}`,
      home: "applied",
      text: `${who} Feats: ${offerInWords(feats)}. Skills: ${offerInWords(skills)}. Favoured: ${listed(favoured)}.`,
    }),
  ),
  ...HORROR_FEATS.map(
    (feat): RuleSummary => ({
      title: `Feat: ${feat.name}`,
      home: feat.inCombat ? "reminded" : "applied",
      text: [feat.effect, needsInWords(feat)].filter(Boolean).join(" "),
    }),
  ),
];
