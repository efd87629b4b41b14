import { type ReactElement, type SubmitEvent, useState } from "react";
import type { WrittenStep } from "../../../../engine/steps.js";
import type { ListedKnob, Solved } from "../../../../views/forecasts.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import type { Forecasting, Trial } from "./useForecast.js";
import { useJob } from "./useJob.js";
import { Working } from "./Working.js";

interface SolverProps {
  readonly inquiry: Forecasting["inquiry"];
  readonly knobs: readonly ListedKnob[];
  readonly titles: readonly string[];
  /** Puts the number that was found into its scene, or supposes it of its place. */
  onUse(index: number, scene: WrittenStep): void;
  onTry(trial: Trial): void;
}

const idOf = ({ edit, path }: ListedKnob): string => [edit?.place, ...path].join(".");

/** "The highest DC that keeps the chance of losing anyone under 5%." */
export function Solver({ inquiry, knobs, titles, onUse, onTry }: SolverProps): ReactElement | null {
  const [chosen, choose] = useState<string>();
  const [under, setUnder] = useState("5");
  const [sent, setSent] = useState<string>();
  const knob =
    knobs.find((each) => idOf(each) === chosen) ??
    knobs.find((each) => each.isDifficulty && each.value !== null) ??
    knobs[0];
  const asked = knob && {
    ...inquiry,
    steps: knob.edit ? [knob.edit, ...inquiry.steps] : inquiry.steps,
    solve: { path: knob.path.join("."), under },
  };
  const job = useJob<Solved>(asked && JSON.stringify(asked) === sent ? asked : null);
  if (!knob) return null;

  const solved = job.isStale ? undefined : job.answer;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSent(JSON.stringify(asked));
    job.resume();
  };
  const use = (): void => {
    const index = Number(knob.path[1]);
    const turned = solved?.steps?.[index];
    if (knob.edit)
      onTry({ words: `${knob.of}, ${knob.label} ${solved?.value}`, edit: { ...knob.edit, ...turned } });
    else if (turned) onUse(index, turned);
  };
  const headingOf = ({ edit, of, path }: ListedKnob): string =>
    edit ? of : `${Number(path[1]) + 1}. ${titles[Number(path[1])]}`;
  return (
    <form className="solver stack no-print" aria-label="Solve for a number" onSubmit={submit}>
      <h3>How far can it go?</h3>
      <div className="row">
        <select
          className="grow"
          aria-label="Number to solve for"
          value={idOf(knob)}
          onChange={({ target }) => choose(target.value)}
        >
          {knobs.map((each) => (
            <option key={idOf(each)} value={idOf(each)}>
              {`${headingOf(each)}: ${each.label} (now ${[each.value ?? "blank", each.unit ?? []].flat().join(" ")})`}
            </option>
          ))}
        </select>
        <label className="repeats">
          Keep the chance of losing anyone under
          <input
            required
            inputMode="decimal"
            value={under}
            onChange={({ target }) => setUnder(target.value)}
          />
          %
        </label>
        <Button type="submit">Solve</Button>
      </div>
      <Working job={job} />
      <Problem error={job.error} />
      <div className="row" role="status">
        {solved && (
          <p className="grow">
            {solved.text}{" "}
            {solved.method === "simulated" && <span className="muted">Some of this was simulated.</span>}
          </p>
        )}
        {solved?.steps && solved.value !== knob.value && <Button onClick={use}>Use it</Button>}
      </div>
    </form>
  );
}
