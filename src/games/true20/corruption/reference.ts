import type { RuleSummary } from "../../../engine/index.js";

export const CORRUPTION_RULES: readonly RuleSummary[] = [
  {
    title: "Corrupt acts",
    home: "applied",
    text: "A corrupt act calls for a Charisma save, and a failure adds a point of Corruption. The Difficulty is 10 and half the rank for a power; otherwise 10, 15, 20 or 30 for a minor, significant, major or mortal wrong. Necromancy and summoning from the void count, as do powers that kill, control or read minds. So do killing in a corrupt place, and any power or vice in such a place or with a corrupt item. The Narrator may name others, or allow no save.",
    ruling:
      "The save is a d20 and Charisma. An act that has no number of its own is minor unless the Narrator says otherwise.",
  },
  {
    title: "Corrupt places and items",
    home: "applied",
    text: "A place or an item has a score from 1 to 10. Someone already corrupt adds it to their own while there or touching it, up to double their own. The uncorrupted feel nothing until they commit a corrupt act there. An item may tempt its bearer with powers of the Narrator's devising.",
    ruling:
      "Corruption 3 in a place of 2 is 5, by the rule, although the book's example says 4. Of several influences only the strongest counts. The limit of 10 binds the permanent score alone.",
  },
  {
    title: "Effects of Corruption",
    home: "applied",
    text: "Corruption comes off Constitution and Wisdom. Each chance to follow a vice takes a Will save of 10 plus Corruption to resist. With Wisdom of 0 or more, Conviction overcomes the urge outright.",
    ruling:
      "A corrupt character goes mad at Wisdom −6, and is dying at Constitution −6, counting every penalty. Madness wins a tie. Either stands until the Narrator lifts it.",
  },
  {
    title: "Redemption",
    home: "applied",
    text: "A hero may give the daily point of Conviction, and points earned by virtue, toward redemption. Ten remove one Corruption. Keeping a point, or gaining more Corruption, loses nothing already paid.",
    ruling: "Points from a vice never count.",
  },
  {
    title: "Embracing Corruption",
    home: "applied",
    text: "The character passes to the Narrator, and suffers no more penalty to Constitution or Wisdom. Only a healer who has embraced it too can Cure them. Corruption becomes the key ability of their powers, may rise past 10, and adds to saves against gaining more.",
    ruling:
      "What a corrupt place or item adds counts toward these benefits. The limit on Cure is a reminder on the card.",
  },
  {
    title: "Fall from grace",
    home: "applied",
    text: "A Blessed who breaks the tenets of their purpose has no powers and no core ability until they make amends. A single point of Corruption does the same, for as long as it remains.",
    ruling:
      "Both causes count in one series. Anyone with a Blessed level or Higher Purpose can fall, and a fall locks all of their powers.",
  },
  {
    title: "A price tag on a power",
    home: "applied",
    text: "To curb a power without banning it, the Narrator can make each use a corrupt act, a sure point of Corruption, a Sanity save against Terror or a disorder. A power can also be kept for those who have Corruption or a certain disorder.",
    ruling:
      "One use is at most one corrupt act. A prerequisite is checked when the power is used, so a cure takes the power away.",
  },
];
