import { Pause } from "lucide-react";
import { type ReactElement, useState } from "react";
import { titleOf } from "../../engine/words.js";
import type { PlayerView } from "../../views/player.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";
import type { Post } from "./post.js";

interface SafetyProps {
  readonly boundaries: PlayerView["boundaries"];
  readonly post?: Post;
}

/** Lines, veils and the pause card. None of them says who asked. */
export function Safety({ boundaries, post }: SafetyProps): ReactElement {
  const [problem, setProblem] = useState<Error>();
  const send = (call: Parameters<Post>[0]): void =>
    void post?.(call).then(() => setProblem(undefined), setProblem);
  return (
    <>
      <details className="boundaries">
        <summary>Lines and veils</summary>
        <p className="muted small">
          A line stays out of the story. A veil happens off stage. Nobody is told who asked.
        </p>
        {boundaries.map(({ subject, kind }) => (
          <div key={subject} className="row">
            <span className="grow">{titleOf(subject)}</span>
            {(["veil", "line"] as const).map((each) => (
              <Button
                key={each}
                aria-label={`${titleOf(each)}: ${titleOf(subject)}`}
                aria-pressed={kind === each}
                onClick={() => send((api) => api.boundaries.$post({ json: { subject, kind: each } }))}
              >
                {titleOf(each)}
              </Button>
            ))}
          </div>
        ))}
      </details>
      <div className="pause-card">
        <Problem error={problem} />
        <Button icon={Pause} onClick={() => send((api) => api.pause.$post())}>
          Pause the game, unnamed
        </Button>
      </div>
    </>
  );
}
