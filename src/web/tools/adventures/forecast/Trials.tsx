import { type ReactElement, useState } from "react";
import { useTable } from "../../../gm/table.js";
import { unchecked } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import type { Trial } from "./useForecast.js";

interface TrialsProps {
  readonly trials: readonly Trial[];
  onChange(trials: readonly Trial[]): void;
}

/** Changes to places that are only being tried. A place is part of the live campaign, so it waits to be told. */
export function Trials({ trials, onChange }: TrialsProps): ReactElement | null {
  const { act } = useTable();
  const [problem, setProblem] = useState<Error>();
  if (!trials.length) return null;
  const keep = async (): Promise<void> => {
    for (const { edit } of trials) await act(unchecked(edit));
    onChange([]);
  };
  return (
    <div className="row trials">
      <p className="grow">Only in this forecast: {trials.map(({ words }) => words).join("; ")}.</p>
      <Button small onClick={() => keep().catch(setProblem)}>
        Change the place
      </Button>
      <Button small look="ghost" onClick={() => onChange([])}>
        Put it back
      </Button>
      <Problem error={problem} />
    </div>
  );
}
