import { type Mechanic, notes } from "../../../engine/index.js";
import type { UnderWay } from "../under-way.js";
import { hunting, huntKinds } from "./hunt.js";
import { huntActions, huntMarked } from "./hunt-actions.js";
import { huntUnderWay, trackerNotes } from "./hunt-notes.js";
import { languageNotes, understood, whoKnows } from "./languages.js";
import { research, researched } from "./research.js";

export const investigation: Mechanic = {
  id: "true20.investigation",
  title: "Investigation",
  kinds: [huntMarked, ...huntKinds, understood, researched],
  actions: [research, ...huntActions, whoKnows],
  listeners: [notes.listen(languageNotes), notes.listen(trackerNotes)],
  sheet: { hunting: (character) => character.get(hunting).hunt?.quarry ?? null },
  campaignPicture: (campaign): UnderWay[] => campaign.inPlay.flatMap(huntUnderWay),
  reference: [
    {
      title: "Research",
      home: "applied",
      text: "An Intelligence skill. A general topic is Difficulty 10, a specific one 15 and an obscure one 20, or up to 30 for the rarest lore. Disorganized or restricted sources add 5, and protected ones 10. It takes an hour: add 5 to halve that, or 10 to quarter it.",
      ruling: "One check is one hour, not several. The three kinds of source can combine.",
    },
    {
      title: "Urban Tracking",
      home: "applied",
      text: "Each hour of the hunt, and each turn in the trail, takes a Gather Information check. Under 2,000 people it needs 3 successes at Difficulty 5. Each of 2,000, 10,000, 50,000, 100,000 and 500,000 adds a success and 5 to the Difficulty. Three more in the group sought take off 1, each day missing adds 1, and lying low adds 5. Checks can come every 30 minutes at −5, a penalty that Challenge (Urban Tracking) removes.",
      ruling:
        "The +1 and +5 are lost from the chapter's table, and come from the d20 feat of the same name. Only full days and full threes count. A failure loses no progress, and its retry comes a full hour later with no penalty for haste. Nobody asks around while asleep.",
    },
    {
      title: "Languages",
      home: "applied",
      text: "The basic level reads, writes and speaks, with an accent. An expert has the slang and the dialects too. The common dead languages are Aramaic, Gaelic, Greek, Hieroglyphics and Latin. The exotic ones are Enochian (of angels), Incantic (a blasphemers' cipher), Lethe (forgotten), Mortis (of corpses) and Lucent (Enochian debased). Hieroglyphics and Incantic are only written. Enter one as a skill, such as Language (Latin) 2.",
    },
    {
      title: "Knowledge (supernatural)",
      home: "reference",
      text: "It covers the occult, magic, astrology and numerology. A check may hint at where a creature comes from or what harms it, place a cult or rite from a scrap of evidence, or tie today's strange events to older ones.",
    },
  ],
};
