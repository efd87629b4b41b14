import { type ReactElement, useState } from "react";
import type { PreparedAdventure } from "../../../games/common/adventures/index.js";
import { Fields } from "../../forms/FieldInput.js";
import { useTable } from "../../gm/table.js";
import type { AdventureDraft } from "./draft.js";
import { ForecastPanel } from "./forecast/ForecastPanel.js";
import { useForecast } from "./forecast/useForecast.js";
import { Scenes } from "./Scenes.js";

interface WorkbenchProps {
  readonly draft: AdventureDraft;
  readonly saved?: PreparedAdventure;
  readonly isForecast: boolean;
  onChange(draft: AdventureDraft): void;
}

const TEXT = { kind: "text", long: false, suggestions: [] } as const;
const HEADING = [
  { ...TEXT, name: "name", label: "Name" },
  { ...TEXT, name: "description", label: "Description", long: true, rare: true },
];

/** An adventure's scenes, with its forecast beside them. */
export function Workbench({ draft, saved, isForecast, onChange }: WorkbenchProps): ReactElement {
  const { view } = useTable();
  const [opened, open] = useState(saved ? -1 : 0);
  const forecasting = useForecast(draft, saved);
  return (
    <div className={`workbench ${isForecast ? "" : "unforecast"}`}>
      <section className="stack" aria-label="Scenes" data-first={saved ? undefined : true}>
        <Fields
          fields={HEADING}
          values={{ ...draft }}
          onChange={(values) => onChange({ ...draft, ...values })}
        />
        <Scenes
          scenes={draft.scenes}
          played={saved?.played ?? []}
          opened={opened}
          job={forecasting.job}
          onOpen={open}
          onChange={(scenes) => onChange({ ...draft, scenes })}
        />
      </section>
      <section className="forecast stack" aria-label="Forecast" hidden={!isForecast}>
        {forecasting.isReady ? (
          <ForecastPanel
            draft={draft}
            saved={saved}
            forecasting={forecasting}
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
