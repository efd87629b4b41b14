import type { Rulebook } from "../../../engine/rulebook.js";
import { type ScriptStep, stepsIn } from "../../../engine/steps.js";
import { titleOfScene } from "../../../engine/story/titles.js";
import { CONTENT_TAGS, type Content, type ContentTag } from "../boundaries.js";

/** Words that give a subject away. A scene that says what it `touches` is taken at its word instead. */
const TELLTALES: Readonly<Record<ContentTag, RegExp>> = {
  addiction: /\b(addict|laudanum|opium|withdrawal)/i,
  "animal-harm": /\b(dead|dying|slaughtered|mutilated|flayed) (dog|cat|horse|animal|hound|sheep|cattle)/i,
  "blood-and-gore": /\b(blood|gore\b|entrails|dismember|disembowel)/i,
  "body-horror": /\b(flesh|mutat|flayed|deform)/i,
  confinement: /\b(buried alive|trapped|caged|walled up|locked in|claustro)/i,
  disease: /\b(disease|plague|fever|pox\b|infect|lepro)/i,
  drowning: /\bdrown/i,
  eyes: /\b(eyeless|eyeball|gouge|blinded|eye sockets?)/i,
  fire: /\b(burn(s|ed|t|ing)? alive|on fire|ablaze|inferno|pyre|immolat)/i,
  "harm-to-children": /\b(child|children|infant|baby|babies|cradle)\b/i,
  "insects-and-vermin": /\b(insect|maggot|spider|rats?\b|vermin|swarm|worms?\b|centipede|beetle|flies\b)/i,
  "loss-of-control": /\b(possess(ed|ion)|mind control|puppet)/i,
  "mental-illness": /\b(madness|insan|asylum|lunatic)/i,
  "self-harm": /\b(suicid|self-harm|(hanged|hangs|killed|kills|cuts) (him|her|them)sel)/i,
  starvation: /\b(starv|famine)/i,
};

function subjectsOf(step: ScriptStep): ContentTag[] {
  const words = `${step.scene ?? ""}\n${step.readAloud ?? ""}`;
  const own = CONTENT_TAGS.filter((tag) => step.touches?.includes(tag) ?? TELLTALES[tag].test(words));
  return [...own, ...stepsIn(step).flatMap(subjectsOf)];
}

export function contentOfScene(scene: ScriptStep, rulebook: Rulebook): Content {
  return { title: titleOfScene(scene, rulebook), tags: [...new Set(subjectsOf(scene))] };
}
