import type { Rulebook } from "../rulebook.js";
import { isGroup, type ScriptStep } from "../steps.js";
import { listed } from "../words.js";

/** What the GM called a scene, or else what is done in it: "Gain taint and Wait, 60 times". */
export function titleOfScene(step: ScriptStep, rulebook: Rulebook): string {
  if (step.scene) return step.scene;
  const labels = [...new Set(labelsIn(step, rulebook))];
  const all = listed(labels, step.isFork ? "or" : "and") || "Nothing";
  const doing = labels.length > 3 ? `${labels.slice(0, 2).join(", ")} and more` : all;
  return step.times === 1 ? doing : `${doing}, ${step.times} times`;
}

function labelsIn({ body, isFork }: ScriptStep, rulebook: Rulebook): string[] {
  if (!isGroup(body)) return [rulebook.actions.find(({ id }) => id === body.do)?.label ?? body.do];
  return body.flatMap((inner) => (isFork && inner.scene) || labelsIn(inner, rulebook));
}
