import type { Rulebook } from "../../../engine/rulebook.js";
import { isGroup, type ScriptStep } from "../../../engine/steps.js";
import { listed } from "../../../engine/words.js";

/** What the GM called a scene, or else what is done in it: "Gain taint and Wait, 60 times". */
export function titleOfScene(step: ScriptStep, rulebook: Rulebook): string {
  if (step.scene) return step.scene;
  const labels = [...new Set(labelsIn(step, rulebook))];
  const doing = labels.length > 3 ? `${labels.slice(0, 2).join(", ")} and more` : listed(labels) || "Nothing";
  return step.times === 1 ? doing : `${doing}, ${step.times} times`;
}

function labelsIn({ body }: ScriptStep, rulebook: Rulebook): string[] {
  if (isGroup(body)) return body.flatMap((inner) => labelsIn(inner, rulebook));
  return [rulebook.actions.find(({ id }) => id === body.do)?.label ?? body.do];
}
