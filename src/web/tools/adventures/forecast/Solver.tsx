import { type ReactElement, type SubmitEvent, useState } from "react";
import type { WrittenStep } from "../../../../engine/steps.js";
import type { Dial, Solved } from "../../../../views/forecasts.js";
import { useTable } from "../../../gm/table.js";
import { useFetched } from "../../../net/useFetched.js";
import { unchecked } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import { useJob } from "./useJob.js";
import { Working } from "./Working.js";

interface SolverProps {
  readonly steps: readonly WrittenStep[];
  readonly titles: readonly string[];
  /** Puts the number that was found into its scene. */
  onUse(index: number, scene: WrittenStep): void;
}

const idOf = ({ edit, path }: Dial): string => [edit?.place, ...path].join(".");

function useDials(steps: readonly WrittenStep[]): readonly Dial[] {
  const { api, view } = useTable();
  // The forecast itself reports what is wrong with the scenes.
  return useFetched(() => api.forecast.dials.$post({ json: { steps } }), [steps, view.position]).data ?? [];
}

/** "The highest DC that keeps the chance of losing anyone under 5%." */
export function Solver({ steps, titles, onUse }: SolverProps): ReactElement | null {
  const { act } = useTable();
  const dials = useDials(steps);
  const [chosen, choose] = useState<string>();
  const [under, setUnder] = useState("5");
  const [sent, setSent] = useState<string>();
  const [problem, setProblem] = useState<Error>();
  const dial =
    dials.find((each) => idOf(each) === chosen) ??
    dials.find(({ path }) => ["dc", "difficulty", "chance"].includes(String(path.at(-1)))) ??
    dials[0];
  const question = dial && {
    steps: dial.edit ? [dial.edit, ...steps] : steps,
    solve: { path: dial.path.join("."), under },
  };
  const job = useJob<Solved>(question && JSON.stringify(question) === sent ? question : null);
  if (!dial) return null;

  const solved = job.isStale ? undefined : job.answer;
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSent(JSON.stringify(question));
    setProblem(undefined);
    job.resume();
  };
  const use = (): void => {
    const index = Number(dial.path[1]);
    const turned = solved?.steps?.[index];
    if (dial.edit) act(unchecked({ ...dial.edit, ...turned })).catch(setProblem);
    else if (turned) onUse(index, turned);
  };
  const headingOf = ({ edit, of, path }: Dial): string =>
    edit ? of : `${Number(path[1]) + 1}. ${titles[Number(path[1])]}`;
  return (
    <form className="solver stack no-print" aria-label="Solve for a number" onSubmit={submit}>
      <h3>How far can it go?</h3>
      <div className="row">
        <select
          className="grow"
          aria-label="Number to solve for"
          value={idOf(dial)}
          onChange={({ target }) => choose(target.value)}
        >
          {dials.map((each) => (
            <option key={idOf(each)} value={idOf(each)}>
              {`${headingOf(each)}: ${each.label} (now ${[each.value, each.unit ?? []].flat().join(" ")})`}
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
      <Problem error={job.error ?? problem} />
      <div className="row" role="status">
        {solved && (
          <p className="grow">
            {solved.text}{" "}
            {solved.method === "simulated" && <span className="muted">Some of this was simulated.</span>}
          </p>
        )}
        {solved?.steps && solved.value !== dial.value && <Button onClick={use}>Use it</Button>}
      </div>
    </form>
  );
}
