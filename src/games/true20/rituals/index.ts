import {
  character,
  defineAction,
  list,
  type Mechanic,
  notes,
  placeNotes,
  plainEntry,
  refuse,
  text,
} from "../../../engine/index.js";
import { canAct, hindrances, upkeep } from "../../common/acting.js";
import { renamed } from "../../common/renaming.js";
import { left } from "../../common/travel.js";
import { standIns } from "../hero/bonuses.js";
import { sanityFailed } from "../sanity/track.js";
import type { UnderWay } from "../under-way.js";
import { type Dossier, dossiers, hauntingNotes } from "./dossiers.js";
import { entitiesKinds } from "./entities.js";
import { entityActions, entityActionsKinds } from "./entity-actions.js";
import { exorcism, exorcismKinds, falterInExorcism, martyrdom } from "./exorcism.js";
import { type Design, grimoire, grimoireActions, grimoireKinds } from "./grimoire.js";
import { knowledgeKinds, studies, study, studyNotes } from "./knowledge.js";
import { concluded, ownRitualPerformed } from "./own-ritual.js";
import { possessionActions, possessionKinds, possessionNotes, possessorsNumber } from "./possession.js";
import { possessed, presenceKinds } from "./presence.js";
import { RITUAL_RULES } from "./reference.js";
import { followRename } from "./renaming.js";
import { breakOff, dropOutOfRite, partInRite, riteKinds, riteOf } from "./rite.js";
import { seance, seanceKinds } from "./seance.js";
import { breakChain, linkInChain, seanceActions, seanceChainKinds } from "./seance-chain.js";
import { ritualsUnderWay } from "./stage.js";
import { summonDemon, summonDemonKinds } from "./summon-demon.js";
import { unspoil, zombie, zombieKinds } from "./zombie.js";

export interface RitualsPicture {
  readonly underWay: readonly UnderWay[];
  readonly designs: readonly Design[];
  readonly entities: readonly Dossier[];
  /** The names of those who could take part in a ritual now. */
  readonly able: readonly string[];
}

const interrupt = defineAction({
  id: "ritual.interrupt",
  label: "Interrupt a ritual",
  help: "Breaks off a ritual that is being played round by round. Nothing is rolled.",
  inputs: { ritualist: character({ label: "Ritualist" }) },
  rule(campaign, { ritualist }) {
    breakOff(campaign, riteOf(ritualist) ?? refuse(`${ritualist.name} is not performing a ritual.`));
  },
});

const RITUALS = [seance, exorcism, summonDemon, zombie, ownRitualPerformed];

export const rituals: Mechanic = {
  id: "true20.rituals",
  title: "Rituals",
  kinds: [
    ...entitiesKinds,
    ...entityActionsKinds,
    ...exorcismKinds,
    ...grimoireKinds,
    ...knowledgeKinds,
    concluded,
    ...possessionKinds,
    ...presenceKinds,
    ...riteKinds,
    ...seanceChainKinds,
    ...seanceKinds,
    ...summonDemonKinds,
    ...zombieKinds,
  ],
  actions: [
    ...RITUALS,
    ...entityActions,
    ...possessionActions,
    martyrdom,
    ...seanceActions,
    interrupt,
    study,
    unspoil,
    ...grimoireActions,
  ],
  listeners: [
    renamed.listen(followRename),
    ...RITUALS.map(({ ending }) => ending),
    notes.listen(possessionNotes),
    notes.listen(studyNotes),
    placeNotes.listen(hauntingNotes),
    sanityFailed.listen(falterInExorcism),
    sanityFailed.listen(breakChain),
    left.listen(dropOutOfRite),
    upkeep.listen(partInRite),
    upkeep.listen(linkInChain),
    hindrances.listen((host) => (host.timers(possessed).length ? ["possessed"] : [])),
    standIns.listen(possessorsNumber),
  ],
  characterEntry: plainEntry(studies, {
    studiedRituals: list({ label: "Rituals studied", rare: true }, text({ label: "Ritual" })),
  }),
  sheet: { possessedBy: (host) => host.timers(possessed).map(({ data }) => data.entity) },
  campaignPicture: (campaign): RitualsPicture => ({
    underWay: ritualsUnderWay(campaign),
    designs: campaign.get(grimoire).rituals,
    entities: dossiers(campaign),
    able: campaign.inPlay.filter((each) => canAct(each)).map(({ name }) => name),
  }),
  reference: RITUAL_RULES,
};
