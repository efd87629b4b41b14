import { type ReactElement, useState } from "react";
import { listed, titleOf } from "../../engine/words.js";
import { Alarm } from "../ui/Alarm.js";
import { Button } from "../ui/Button.js";
import { Problem } from "../ui/Problem.js";
import { useTable } from "./table.js";

export const PAUSED_TITLE = "⏸ Paused · Lychgate";

export function PauseCard({
  campaign,
  onResume,
}: {
  readonly campaign?: string;
  onResume(): Promise<unknown>;
}): ReactElement {
  const [problem, setProblem] = useState<Error>();
  return (
    <Alarm title="Play is paused">
      <p>
        A player{campaign && ` in “${campaign}”`} has raised the pause card. Stop, and check in with the
        table. Nobody need say who, or why.
      </p>
      <Problem error={problem} />
      <Button look="primary" onClick={() => onResume().catch(setProblem)}>
        Resume play
      </Button>
    </Alarm>
  );
}

/** What the players have asked for, which the GM must answer before going on. */
export function SafetyCalls(): ReactElement | null {
  const { view, change, tell } = useTable();
  const { lines, veils } = view.pictures.players;
  const subjects = [...lines, ...veils].filter((subject) => view.settings.unacknowledged?.includes(subject));
  if (view.paused) return <PauseCard onResume={() => change((api) => api.pause.$delete())} />;
  if (!subjects.length) return null;
  return (
    <Alarm title="A player has set a limit">
      {subjects.map((subject) => (
        <p key={subject}>
          <b>{titleOf(subject)}</b>{" "}
          {lines.includes(subject)
            ? "is a line: keep it out of the story."
            : "is veiled: let it happen off stage."}
        </p>
      ))}
      <Button
        look="primary"
        onClick={() => change((api) => api.acknowledged.$post({ json: { subjects } })).catch(tell)}
      >
        Understood
      </Button>
    </Alarm>
  );
}

export function LinesAndVeils(): ReactElement | null {
  const { view, openTool } = useTable();
  const { lines, veils } = view.pictures.players;
  if (!lines.length && !veils.length) return null;
  return (
    <button
      type="button"
      className="lines-and-veils small no-print"
      title="Lines and veils"
      onClick={() => openTool("players")}
    >
      {Object.entries({ Lines: lines, Veils: veils }).map(
        ([kind, subjects]) =>
          subjects.length > 0 && (
            <span key={kind}>
              <b>{kind}:</b> {listed(subjects.map((subject) => titleOf(subject).toLowerCase()))}.{" "}
            </span>
          ),
      )}
    </button>
  );
}
