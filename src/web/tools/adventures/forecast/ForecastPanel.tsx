import type { ReactElement } from "react";
import type { WrittenStep } from "../../../../engine/steps.js";
import { type Forecast, inWords, leadOf, percent, runsOf } from "../../../../forecast/result.js";
import type { PreparedAdventure } from "../../../../games/common/adventures/index.js";
import { useTable } from "../../../gm/table.js";
import { useFetched } from "../../../net/useFetched.js";
import { Button } from "../../../ui/Button.js";
import { Chips } from "../../../ui/Chips.js";
import { fillInNext } from "../../../ui/focus.js";
import { type AdventureDraft, solvedAs } from "../draft.js";
import { sceneAt } from "../faults.js";
import { adventuresIn, doneWith } from "../prepared.js";
import { titleOfDraft } from "../wording.js";
import { Endings, Fates } from "./Fates.js";
import { Outcomes } from "./Outcomes.js";
import { RiskChart } from "./RiskChart.js";
import { Solver } from "./Solver.js";
import { scopeInWords } from "./scope.js";
import { Trials } from "./Trials.js";
import type { Forecasting } from "./useForecast.js";
import { BEFORE, useRival } from "./useRival.js";
import { Verdict } from "./Verdict.js";
import "./forecast.css";

interface ForecastPanelProps {
  readonly draft: AdventureDraft;
  readonly saved?: PreparedAdventure;
  readonly forecasting: Forecasting;
  onOpen(index: number): void;
  onChange(draft: AdventureDraft): void;
}

export function ForecastPanel({
  draft,
  saved,
  forecasting,
  onOpen,
  onChange,
}: ForecastPanelProps): ReactElement {
  const { terms, scope, inquiry, job, suppose } = forecasting;
  const { steps, first } = inquiry;
  const { api, view } = useTable();
  const { adventures, fields, outcomes, offers } = adventuresIn(view);
  // The forecast itself reports what is wrong with the scenes.
  const knobs = useFetched(
    () => api.forecast.dials.$post({ json: { steps, first } }),
    [steps, first, view.position],
  ).data;
  const rival = useRival(draft, saved, forecasting, knobs ?? []);
  const titles = draft.scenes.map(({ step }) => titleOfDraft(step, view.actions));
  const [found, other] = [job.answer, rival.job.isStale ? undefined : rival.job.answer];
  const lead = found && leadOf(other ? [found, other] : [found]);
  const faulty = job.error && sceneAt(job.error);
  const passedOver = draft.scenes.filter(({ key }) => doneWith(saved).includes(key));
  const isUnderWay = passedOver.length > 0 && passedOver.length < draft.scenes.length;
  const start =
    draft.scenes.find(({ key }) => key === terms.start) ?? (isUnderWay ? undefined : draft.scenes[0]);
  const mend = (index: number): void =>
    fillInNext(
      () => onOpen(index),
      () => document.querySelector(".scenes .complaint"),
    );
  const putIn = (index: number, turned: WrittenStep): void => {
    const scenes = draft.scenes.map((scene, at) => (at === index ? solvedAs(scene, turned) : scene));
    onChange({ ...draft, scenes });
  };
  return (
    <>
      <div className="row terms no-print">
        <label>
          Forecast from
          <select
            value={start?.key ?? ""}
            onChange={({ target }) => suppose({ start: target.value || null })}
          >
            {isUnderWay && <option value="">What is left to play</option>}
            {draft.scenes.map((scene, index) => (
              <option key={scene.key} value={scene.key}>
                {`${index + 1}. ${titles[index]}${saved?.played.includes(scene.key) ? " (again)" : ""}`}
              </option>
            ))}
          </select>
        </label>
        <label>
          Compare with
          <select value={rival.id} onChange={({ target }) => rival.choose(target.value)}>
            <option value="">Nothing</option>
            <option value={BEFORE} disabled={!knobs && !job.error}>
              {rival.id === BEFORE ? rival.name : "This version, as I edit on"}
            </option>
            {adventures
              .filter(({ id }) => id !== saved?.id)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </select>
        </label>
      </div>
      <div className="verdicts">
        <Verdict
          job={job}
          name={rival.name && "This version"}
          counting={scopeInWords(draft.scenes, scope)}
          lead={lead}
        />
        {rival.name && <Verdict job={rival.job} name={rival.name} counting={rival.counting} lead={lead} />}
      </div>
      <Trials trials={terms.trials} onChange={(trials) => suppose({ trials })} />
      {faulty !== undefined && (
        <div>
          <Button onClick={() => mend(faulty)}>Mend scene {faulty + 1}</Button>
        </div>
      )}
      {found && !job.error && (
        <div className="findings stack" aria-busy={job.isStale}>
          <Fates fates={found.fates} runs={runsOf(found)} titles={titles} />
          <WorstScene found={found} titles={titles} />
          <Endings found={found} />
          <RiskChart found={found} other={other} />
          <Outcomes
            versions={(other ? [found, other] : [found]).map((each) => ({ ...each, runs: runsOf(each) }))}
          />
          <details className="more no-print">
            <summary>Choose what is shown for each character</summary>
            <Chips
              options={fields.map((id) => ({ id, label: inWords(id) }))}
              chosen={draft.ask.length ? draft.ask : outcomes}
              onChange={(ask) => onChange({ ...draft, ask })}
            />
          </details>
        </div>
      )}
      {offers.length > 0 && (
        <details className="more no-print">
          <summary>What if the players take every reroll?</summary>
          <Chips options={offers} chosen={terms.take} onChange={(take) => suppose({ take })} />
        </details>
      )}
      <Solver
        inquiry={inquiry}
        knobs={knobs ?? []}
        titles={titles}
        onUse={putIn}
        onTry={(trial) => suppose({ trials: [...terms.trials, trial] })}
      />
      {found && !job.error && <Assumptions found={found} clock={view.clock} />}
    </>
  );
}

function Assumptions({ found, clock }: { readonly found: Forecast; readonly clock: string }): ReactElement {
  return (
    <div className="assumptions">
      <h3>What it assumes</h3>
      <ul className="muted small">
        <li>It starts from the campaign as it stands ({clock}), with its running timers and house rules.</li>
        <li>A character is lost who dies, goes mad or passes to the GM, and is still so at the end.</li>
        {found.assumptions.map((assumption) => (
          <li key={assumption}>{assumption}</li>
        ))}
        {found.simulation && (
          <li>
            {found.simulation.reason} 95 times in 100, the true chance is within the ± of a simulated one.
          </li>
        )}
      </ul>
    </div>
  );
}

function WorstScene({
  found,
  titles,
}: {
  readonly found: Forecast;
  readonly titles: readonly string[];
}): ReactElement {
  const worst = found.scenes[found.worstScene ?? -1];
  if (!worst) return <p>No scene does any harm.</p>;
  return (
    <p>
      The most harmful scene is <b>{titles[found.worstScene ?? 0]}</b>.{" "}
      {worst.addedRisk >= 0.001 && `It adds ${percent(worst.addedRisk)} to the chance of losing anyone.`}
      {!found.fates.length && "Nobody is likely to be much the worse for it in the end."}
    </p>
  );
}
