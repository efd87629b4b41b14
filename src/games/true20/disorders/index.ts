import { type Character, type Effect, effects, type Mechanic, notes } from "../../../engine/index.js";
import { contents } from "../../common/boundaries.js";
import { nightBegan, nightEnded } from "../../common/game-night.js";
import { sleepOutlook, woke } from "../../common/rest.js";
import { rechecking } from "../../common/scores.js";
import { shakenBy } from "../hero/harm.js";
import { levelGained } from "../hero/level.js";
import { disorderOnOne } from "../sanity/house-rules.js";
import { dreads, rolledOne, sanityTested } from "../sanity/track.js";
import { disorderActions, named } from "./actions.js";
import { addictionKinds } from "./addiction.js";
import {
  afflicted,
  afflictionsKinds,
  DISORDER_IDS,
  DISORDER_TOPIC,
  disordersInUse,
  flaring,
} from "./afflictions.js";
import { careActions, careChanged } from "./care.js";
import { curesKinds, disturbCare, outgrowDisorders } from "./cures.js";
import { disorderEntry } from "./entry.js";
import { endEpisodes, episodesKinds, rollForEpisodes } from "./episodes.js";
import { phobicDread, remembered } from "./fixations.js";
import { flared } from "./flares.js";
import { nightTerrorsKinds, sleepThroughTerrors, terrorsAhead } from "./night-terrors.js";
import { disorderNotes } from "./notes.js";
import { develop, onsetKinds } from "./onset.js";
import { PREFIX_TABLE } from "./prefixes.js";
import { charismaDrain, lostToSociopathy } from "./standing.js";
import { contentOfDisorder, DISORDER_TABLE, DISORDERS, titleOfDisorder } from "./table.js";

function disorderEffects(character: Character): Effect[] {
  const { disorders, drained } = character.get(afflicted);
  const inForce = disorders.flatMap((affliction) =>
    (DISORDERS[affliction.disorder].effects?.(affliction, character) ?? []).map((effect) => ({
      ...effect,
      source: titleOfDisorder(character, affliction),
    })),
  );
  return drained ? [...inForce, { ...charismaDrain(drained), source: "Charisma drain" }] : inForce;
}

function shakingFlares(character: Character): { cause: string }[] {
  return character.timers(flaring).flatMap(({ data }) => {
    const cause = DISORDERS[data.disorder].shakenBy;
    return cause ? [{ cause }] : [];
  });
}

function stacksOf(character: Character): Record<string, number> {
  const tally: Record<string, number> = {};
  for (const { disorder, stacks } of character.get(afflicted).disorders)
    tally[disorder] = (tally[disorder] ?? 0) + stacks;
  return tally;
}

export const disorders: Mechanic = {
  id: "true20.disorders",
  title: "Disorders",
  topic: DISORDER_TOPIC,
  kinds: [
    named,
    ...addictionKinds,
    ...afflictionsKinds,
    careChanged,
    ...curesKinds,
    ...episodesKinds,
    remembered,
    flared,
    ...nightTerrorsKinds,
    ...onsetKinds,
    lostToSociopathy,
  ],
  actions: [...disorderActions, ...careActions],
  houseRules: [disordersInUse, disorderOnOne],
  characterEntry: rechecking(disorderEntry),
  listeners: [
    contents.listen((campaign) => DISORDER_IDS.map((id) => contentOfDisorder(campaign, id))),
    effects.listen(disorderEffects),
    shakenBy.listen(shakingFlares),
    notes.listen(disorderNotes),
    dreads.listen(phobicDread),
    rolledOne.listen((character, trauma) => develop(character, { trauma })),
    sanityTested.listen(disturbCare),
    levelGained.listen(outgrowDisorders),
    woke.listen(sleepThroughTerrors),
    sleepOutlook.listen(terrorsAhead),
    nightBegan.listen(rollForEpisodes),
    nightEnded.listen(endEpisodes),
  ],
  sheet: { disorders: stacksOf },
  sheetWords: { disorders: DISORDER_IDS },
  plights: [
    {
      words: "with a disorder",
      gravity: 2,
      field: "disorders",
      holds: (each) => Object.keys(stacksOf(each)).length > 0,
    },
  ],
  tables: [DISORDER_TABLE, PREFIX_TABLE],
  reference: [
    {
      title: "Taking a disorder",
      home: "applied",
      text: "An unhinged or psychotic character may wipe the whole track clean for a disorder, chosen by the Narrator or rolled on a d20. It shows within a day. By a house rule, a natural 1 on a Sanity save or a recovery check brings one too. A phobia or mania should fit what happened, and 82 prefixes are at hand to name it.",
      ruling:
        "It shows after 24 hours, unless the Narrator says sooner. The insane must be restored before they can trade.",
    },
    ...Object.values(DISORDERS).map(({ title, rule, ruling }) => ({
      title,
      home: "applied" as const,
      text: rule,
      ruling,
    })),
    {
      title: "Manias and phobias as motifs",
      home: "reference",
      text: "The table of prefixes doubles as a source of adventures. Roll one fear or craving, and let every scene of the evening come back to it.",
    },
    {
      title: "Curing disorders",
      home: "applied",
      text: "A Will save of 15 cures a disorder. Gaining a level allows one for each. A quiet month of personal care allows one, which the psychiatrist may Aid. A sanitarium before 1950 allows one each fortnight, at −1 to −5, and its cruelties may call for Sanity saves of their own.",
      ruling:
        "One success removes every instance, but amnesias of unrelated events are cured one by one. A sanitarium's first save also comes after a month. Any Sanity save restarts the month of personal care.",
    },
  ],
};
