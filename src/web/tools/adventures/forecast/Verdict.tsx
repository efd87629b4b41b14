import type { ReactElement } from "react";
import type { Fate, Forecast } from "../../../../forecast/result.js";
import { Figure } from "./Chance.js";
import type { Job } from "./useJob.js";
import { Working } from "./Working.js";

interface VerdictProps {
  readonly job: Job<Forecast>;
  readonly name?: string;
  /** Which scenes are counted. */
  readonly counting: string;
  /** What to lead with, which is the same for both versions. Left out, the chance of losing anyone. */
  readonly lead?: Fate;
}

export function Verdict({ job, name, counting, lead }: VerdictProps): ReactElement {
  const { answer, error } = job;
  const runs = answer?.simulation?.runs;
  const isBusy = job.isStale && !error;
  return (
    <div className="verdict">
      {name && <p className="eyebrow">{name}</p>}
      {lead && answer && !error && (
        <p className="lead" aria-busy={isBusy}>
          <Figure
            of={answer.plights[lead.name]?.[lead.words] ?? 0}
            runs={answer.method === "exact" ? undefined : runs}
          />{" "}
          that {lead.name} ends {lead.words}
        </p>
      )}
      <p role="status" aria-busy={isBusy} className={error ? "problem" : lead && answer ? "" : "lead"}>
        {error?.message ?? (
          <>
            {answer ? <Figure of={answer.anyoneLost} runs={runs} /> : <b className="figure">…</b>} that anyone
            is lost
          </>
        )}
      </p>
      <div className="method muted small">
        {answer && !job.isStale && !error && (
          <span>
            {counting}.{" "}
            {runs
              ? `Simulated ${runs.toLocaleString("en")} times.`
              : "Exact: every roll of the dice is counted."}
          </span>
        )}
        <Working job={job} />
      </div>
    </div>
  );
}
