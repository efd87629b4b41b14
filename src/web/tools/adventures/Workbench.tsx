import { type ReactElement, useState } from "react";
import type { Forecast } from "../../../forecast/result.js";
import type { PreparedAdventure } from "../../../games/common/adventures/index.js";
import { Fields } from "../../forms/FieldInput.js";
import { useTable } from "../../gm/table.js";
import { type AdventureDraft, stepsFrom } from "./draft.js";
import { ForecastPanel } from "./forecast/ForecastPanel.js";
import { useJob } from "./forecast/useJob.js";
import { Scenes } from "./Scenes.js";

interface WorkbenchProps {
  readonly draft: AdventureDraft;
  readonly saved?: PreparedAdventure;
  onChange(draft: AdventureDraft): void;
}

const TEXT = { kind: "text", long: false, suggestions: [] } as const;
const HEADING = [
  { ...TEXT, name: "name", label: "Name" },
  { ...TEXT, name: "description", label: "Description", long: true, rare: true },
];

/** An adventure's scenes, with its forecast beside them. */
export function Workbench({ draft, saved, onChange }: WorkbenchProps): ReactElement {
  const { view } = useTable();
  const [opened, open] = useState(saved ? -1 : 0);
  const [startKey, startAt] = useState(saved?.played.length ? saved.steps[saved.next ?? -1]?.id : null);
  const from = Math.max(
    0,
    draft.scenes.findIndex(({ key }) => key === startKey),
  );
  const steps = stepsFrom(draft, from, view.actions);
  const hasActions = steps.some((scene) => scene.steps?.some((step) => step.do || step.steps?.length));
  const isReady = hasActions && view.characters.length > 0;
  const job = useJob<Forecast>(isReady ? { steps, ask: draft.ask } : null);
  return (
    <div className="workbench">
      <section className="stack" aria-label="Scenes">
        <Fields
          fields={HEADING}
          values={{ ...draft }}
          onChange={(values) => onChange({ ...draft, ...values })}
        />
        <Scenes
          scenes={draft.scenes}
          played={saved?.played ?? []}
          opened={opened}
          job={job}
          onOpen={open}
          onChange={(scenes) => onChange({ ...draft, scenes })}
        />
      </section>
      <section className="forecast stack" aria-label="Forecast">
        {isReady ? (
          <ForecastPanel
            draft={draft}
            saved={saved}
            steps={steps}
            from={from}
            job={job}
            onStartAt={(index) => startAt(draft.scenes[index]?.key ?? null)}
            onOpen={open}
            onChange={onChange}
          />
        ) : (
          <p className="aloud muted empty">
            {view.characters.length
              ? "Give a scene something to do, and you will see here what it may cost the party."
              : "A forecast needs someone to be in danger. Add a character to the party, and come back."}
          </p>
        )}
      </section>
    </div>
  );
}
