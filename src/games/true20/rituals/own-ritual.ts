import { choices, defineEvent, findNamed, refuse } from "../../../engine/index.js";
import { damageAbility } from "../hero/harm.js";
import { terrify } from "./costs.js";
import { difficultyLines, ritualSeconds } from "./formula.js";
import { grimoire, ownRitual } from "./grimoire.js";
import { defineRitual } from "./ritual.js";

export const concluded = defineEvent<{ ritual: string; worked: boolean; outcome: string }>({
  id: "true20.ritualConcluded",
  say: ({ ritual, worked, outcome }) => `${ritual} ${worked ? "succeeds" : "fails"}. ${outcome}`.trim(),
});

export const ownRitualPerformed = defineRitual({
  id: "perform",
  label: "Perform your own ritual",
  help: "Performs one of the rituals made in the ritual designer.",
  unavailable: (campaign) =>
    campaign.get(grimoire).rituals.length ? undefined : "Make one in the ritual designer first.",
  inputs: {
    ritual: ownRitual,
    aids: choices({
      label: "Aids at hand",
      options: (campaign) => {
        const names = campaign.get(grimoire).rituals.flatMap(({ aids }) => aids.map(({ name }) => name));
        return [...new Set(names)].map((name) => ({ id: name, label: name }));
      },
    }),
  },
  plan({ campaign }, input) {
    const design = findNamed(campaign.get(grimoire).rituals, input.ritual, "ritual", ({ name }) => [name]);
    const aids = input.aids.map((source) => {
      const aid = design.aids.find(({ name }) => name === source);
      return aid ? { source, value: aid.bonus } : refuse(`${source} is no aid to ${design.name}.`);
    });
    return {
      ...design,
      difficulty: difficultyLines(design),
      aids,
      seconds: ritualSeconds(design),
      subject: design,
    };
  },
  end({ campaign, ritualist, present }, result, design) {
    const worked = result === "success";
    const outcome = (worked ? design.success : design.failure) ?? "";
    campaign.record(concluded, { ritual: design.name, worked, outcome });
    if (design.damage) damageAbility(ritualist, design.damagedAbility, design.damage);
    if (worked && design.terrorLevel !== undefined)
      terrify(present, { name: design.name, level: design.terrorLevel });
  },
  corrupts({ ritualist, participants }, result, { corrupts, name }) {
    if (corrupts === "nobody") return undefined;
    return {
      who: corrupts === "everyone" ? participants : result === "success" ? [ritualist] : [],
      cause: name,
    };
  },
});
