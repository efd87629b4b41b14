import { type ReactElement, useState } from "react";
import type { WrittenStep } from "../../../../engine/steps.js";
import { type Forecast, inWords, percent } from "../../../../forecast/result.js";
import type { PreparedAdventure } from "../../../../games/common/adventures/index.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Chips } from "../../../ui/Chips.js";
import { type AdventureDraft, asGroup } from "../draft.js";
import { adventuresIn } from "../prepared.js";
import { titleOfDraft } from "../wording.js";
import { Figure } from "./Chance.js";
import { Outcomes } from "./Outcomes.js";
import { RiskChart } from "./RiskChart.js";
import { Solver } from "./Solver.js";
import { type Job, useJob } from "./useJob.js";
import { Working } from "./Working.js";
import "./forecast.css";

interface ForecastPanelProps {
  readonly draft: AdventureDraft;
  readonly saved?: PreparedAdventure;
  /** What is being forecast, and the index of the first scene that counts. */
  readonly steps: readonly WrittenStep[];
  readonly from: number;
  readonly job: Job<Forecast>;
  onStartAt(index: number): void;
  onOpen(index: number): void;
  onChange(draft: AdventureDraft): void;
}

interface Version {
  readonly name: string;
  readonly steps: readonly WrittenStep[];
}

export function ForecastPanel(props: ForecastPanelProps): ReactElement {
  const { draft, saved, steps, from, job, onStartAt, onOpen, onChange } = props;
  const { view } = useTable();
  const { adventures, fields, outcomes } = adventuresIn(view);
  const [rival, setRival] = useState<Version>();
  const rivalJob = useJob<Forecast>(rival ? { steps: rival.steps, ask: draft.ask } : null);
  const titles = draft.scenes.map(({ step }) => titleOfDraft(step, view.actions));
  const rivals: Version[] = [
    { name: "Before these edits", steps },
    ...adventures.filter((each) => each !== saved),
  ];
  const [found, other] = [job.answer, rivalJob.isStale ? undefined : rivalJob.answer];
  const faulty = job.error?.path[0] === "steps" ? job.error.path[1] : undefined;
  const putIn = (index: number, turned: WrittenStep): void => {
    const scenes = draft.scenes.map(({ key, step }, at) => {
      const { times, steps: inner } = asGroup(turned);
      return { key, step: at === index ? { ...step, times, steps: inner } : step };
    });
    onChange({ ...draft, scenes });
  };
  return (
    <>
      <div className="row terms no-print">
        <label>
          Forecast from
          <select value={from} onChange={({ target }) => onStartAt(Number(target.value))}>
            {draft.scenes.map(({ key }, index) => (
              <option key={key} value={index}>{`${index + 1}. ${titles[index]}`}</option>
            ))}
          </select>
        </label>
        <label>
          Compare with
          <select
            value={rivals.findIndex(({ name }) => name === rival?.name)}
            onChange={({ target }) => setRival(rivals[Number(target.value)])}
          >
            <option value={-1}>Nothing</option>
            {rivals.map(({ name }, index) => (
              <option key={name} value={index}>
                {index || rival?.name === name ? name : "This version, as I edit on"}
              </option>
            ))}
          </select>
        </label>
      </div>
      <div className="verdicts">
        <Verdict job={job} name={rival && "This version"} />
        {rival && <Verdict job={rivalJob} name={rival.name} />}
      </div>
      {typeof faulty === "number" && (
        <div>
          <Button onClick={() => onOpen(faulty)}>Mend scene {faulty + 1}</Button>
        </div>
      )}
      {found && !job.error && (
        <div className="findings stack" aria-busy={job.isStale}>
          <WorstScene found={found} titles={titles} />
          <RiskChart found={found} other={other} />
          <Outcomes versions={other ? [found, other] : [found]} />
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
      <Solver steps={steps} titles={titles} onUse={putIn} />
      {found && !job.error && (
        <div className="assumptions">
          <h3>What it assumes</h3>
          <ul className="muted small">
            <li>
              It starts from the campaign as it stands ({view.clock}), with its running timers and house
              rules.
            </li>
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
      )}
    </>
  );
}

function Verdict({ job, name }: { readonly job: Job<Forecast>; readonly name?: string }): ReactElement {
  const { answer, error } = job;
  const runs = answer?.simulation?.runs;
  return (
    <div className="verdict">
      {name && <p className="eyebrow">{name}</p>}
      <p role="status" aria-busy={job.isStale && !error} className={error ? "problem" : ""}>
        {error?.message ?? (
          <>
            {answer ? <Figure of={answer.anyoneLost} runs={runs} /> : <b className="figure">…</b>} that anyone
            is lost
          </>
        )}
      </p>
      <div className="method muted small">
        {answer &&
          !job.isStale &&
          !error &&
          (runs
            ? `Simulated ${runs.toLocaleString("en")} times.`
            : "Exact: every roll of the dice is counted.")}
        <Working job={job} />
      </div>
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
      {worst.addedRisk >= 0.001
        ? `It adds ${percent(worst.addedRisk)} to the chance of losing anyone.`
        : `It brings ${worst.harms.toFixed(1)} harmful results, on average.`}
    </p>
  );
}
