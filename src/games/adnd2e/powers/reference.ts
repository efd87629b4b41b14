import { type BuiltInTable, capitalised, evenTable, type RuleSummary } from "../../../engine/index.js";
import { ALL_ROWS, PRINTED, type Row, rowsOf, tierOf } from "./changes/table.js";
import { TIERS } from "./steps.js";

export const changeTables: readonly BuiltInTable[] = TIERS.map((tier) =>
  evenTable(
    `powers.${tier}`,
    `${capitalised(tier)} changes`,
    rowsOf(tier).map((row) => `${PRINTED[row].title}: ${PRINTED[row].gift} ${PRINTED[row].curse}`),
  ),
);

/** The changes of which the engine rolls and counts nothing. */
const ONLY_REMINDED: readonly Row[] = ["major-5"];

const changes = ALL_ROWS.map((row): RuleSummary => {
  const { title, gift, curse } = PRINTED[row];
  return {
    title: `${capitalised(tierOf(row))} change ${row.at(-1)}: ${title}`,
    home: ONLY_REMINDED.includes(row) ? "reminded" : "applied",
    text: `${gift} ${curse}`,
  };
});

export const reference: readonly RuleSummary[] = [
  {
    title: "The powers check",
    home: "applied",
    text: "After an evil act, roll percentile dice. At or under the act's chance, the character falls one step. Nothing modifies the roll, and it is secret unless you say otherwise. You set the chance, usually 1 to 10%, or 100% for the very worst, and can keep a list of acts to use again.",
    ruling:
      "The check is described in another chapter, and we have it second-hand. We could confirm no table of percentages, so none is included.",
  },
  {
    title: "The five roads to corruption",
    home: "applied",
    text: "Malevolence, seduction, dark pacts, curses and preying all lead to the same place. The dark powers tempt nobody: they only answer what is freely done. But a vampire's bite, a curse or a bargain can drag a character down with no check, even one who did no wrong.",
    ruling: "A step taken with no check counts as a failed check of 5%, or of the percentage that you give.",
  },
  {
    title: "Pure, Clean and Redeemed",
    home: "applied",
    text: "The Pure have never made a powers check, and become Clean even by passing one. The Clean have never failed one. The Redeemed have undone every failure, and can rise no higher.",
    ruling:
      "These are three histories, not three rungs: a failed check takes any of them straight to Unclean.",
  },
  {
    title: "The Pure are repelled and turned",
    home: "reminded",
    text: "Protection from good and its like keep a Pure character out, and an evil priest can turn one as a paladin.",
  },
  {
    title: "Starting steps",
    home: "applied",
    text: "Newcomers start Clean, paladins Pure and the evil Unclean. A villain may enter at any step, without the changes of the earlier steps.",
    ruling:
      "Each failure from before the campaign counts as 5% and brings no change, unless you say otherwise. Anyone who enters as a Demilord or worse is an evil nonplayer character.",
  },
  {
    title: "The ten steps down",
    home: "applied",
    text: "Each failed check is one step and one change. Unclean, Corrupted and Accursed bring minor changes; Beast, Creature and Monster moderate ones; Demilord, Lord, Overlord and Darklord major ones. A Darklord can fall no further.",
  },
  {
    title: "Losing the character",
    home: "applied",
    text: "On falling, the character becomes a nonplayer character on a percentile roll at or under 5 (Corrupted), 25 (Accursed), 50 (Beast), 75 (Creature) or 95 (Monster), and always at Demilord. Warn the player at Unclean. A nonplayer character goes on making powers checks.",
    ruling:
      "The roll at Corrupted is made once in a lifetime, the others on every descent, and none on the way back up. Redemption does not hand a character back: correct their status if you wish to.",
  },
  {
    title: "Alignment shifts",
    home: "applied",
    text: "A good character turns neutral at Beast, or evil if lost there. Everyone turns evil at Demilord. The journal reminds you of the base game's penalties for an unwilling change.",
    ruling: "Law and chaos are untouched, and redemption does not restore an alignment.",
  },
  {
    title: "The domain lord",
    home: "reminded",
    text: "The lord of the domain senses a Beast at once, and may or may not care. A Monster almost always draws contact, peaceful or violent as suits the lord's plans.",
  },
  {
    title: "Domains",
    home: "reminded",
    text: "A Demilord serves a darklord or rules a Pocket domain. A Lord rules an Island of Terror, an Overlord part of a Cluster, and a Darklord a domain of the Core.",
  },
  {
    title: "Changes",
    home: "applied",
    text: "Each change is a gift and a curse. Roll a d6, choose a row or write your own. Minor changes can be hidden from all but a close look, moderate ones only by drastic means, and major ones hardly at all. Scores, Armor Class, penalties and dice are applied. Senses, poisons, fear checks and objects' saves are on the card for you to judge.",
    ruling:
      "A duplicate is rolled again. Changes apply in the order gained, halving rounds down, no score falls below 1, and only the best base Armor Class counts. Rounds are those of the campaign's clock.",
  },
  {
    title: "The creature at the end of the road",
    home: "applied",
    text: "At the first failure, consider what the character will become, from their nature and their sin. Lay out your own track of changes toward it, and each failure takes the next. At Monster the transformation is complete. Powers that a character already had stay with them.",
  },
  ...changes,
  {
    title: "Repentance",
    home: "applied",
    text: "The character must face the old temptation and choose rightly, once for each percent of the newest failed check, and then pass that check. This undoes the one step and its change. An epic quest may stand in for as many deeds as you allow. From Beast down, it is too late.",
    ruling:
      "A failed roll brings no new corruption (a house rule says that it does), but the deeds start over, as they do after a new failure. A check of 100% can never be repented.",
  },
  {
    title: "Atonement",
    home: "applied",
    text: "If the newest failure was unholy, a priest of the offended god can undo it with atonement, provided that the sinner makes a resurrection survival roll. Persuading that priest may be the hardest part. After a failure no atonement works, until a new check fails or a repentance succeeds.",
    ruling:
      "It works only above Beast, and a failed roll does not kill. That the roll passes at or under the percentage is unverified, and you can give your own number.",
  },
  {
    title: "Wishes and divine aid",
    home: "applied",
    text: "A well-worded wish from a mighty source, or a god's blessing, undoes one step at most. Whether any god can reach into the Mists is yours to say.",
    ruling: "Past Monster it needs your say-so. A character brought back to Accursed can repent again.",
  },
  {
    title: "Powers checks in other games",
    home: "applied",
    text: "Any campaign can switch on powers checks as a house rule. Changes to scores apply where scores run from 3 to 18, and penalties to saves and skills wherever a d20 is rolled high. The rest are reminders.",
    ruling:
      "A loud noise calls for a Constitution check, against 12 unless a house rule says otherwise. Burns come off hit points where the game has them. For atonement, a True20 Constitution counts as 10 plus twice itself. In True20, a character who is lost is out of play.",
  },
];
