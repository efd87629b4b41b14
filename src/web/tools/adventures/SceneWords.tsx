import type { ReactElement } from "react";
import type { WrittenStep } from "../../../engine/steps.js";
import { Fields } from "../../forms/FieldInput.js";

const TEXT = { kind: "text", long: true, suggestions: [] } as const;
const WORDS = [
  { ...TEXT, name: "scene", label: "Title", long: false },
  { ...TEXT, name: "readAloud", label: "Read aloud" },
  {
    ...TEXT,
    name: "forGm",
    label: "GM's notes",
    help: "Both take Markdown, and [[links]] to pages, places and scenes.",
  },
];

/** What is written of a scene, or of one way of a fork. */
export function SceneWords<Step extends WrittenStep>({
  step,
  onChange,
}: {
  readonly step: Step;
  onChange(step: Step): void;
}): ReactElement {
  return (
    <div className="scene-words">
      <Fields fields={WORDS} values={step} onChange={(values) => onChange({ ...step, ...values })} />
    </div>
  );
}
