import type { ReactElement } from "react";
import { Button } from "../../../ui/Button.js";
import type { Job } from "./useJob.js";

/** How far a job has got, with the button that stops it. */
export function Working({ job }: { readonly job: Job<unknown> }): ReactElement | null {
  const { state, progress } = job;
  if (state === "done") return null;
  const doing = !progress ? "Working" : progress.method === "exact" ? "Counting every roll" : "Simulating";
  return (
    <div className="working muted small no-print">
      {state === "working" ? doing : "Stopped"}
      {state === "working" && <progress aria-label={doing} value={progress?.done ?? 0} />}
      <Button small onClick={state === "working" ? job.stop : job.resume}>
        {state === "working" ? "Stop" : "Start again"}
      </Button>
    </div>
  );
}
