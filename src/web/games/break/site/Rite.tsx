import { Check } from "lucide-react";
import type { ReactElement } from "react";
import type { Task } from "../../../../games/break/site/ghost.js";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";
import type { KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import type { PlaceProps } from "../../screens.js";

/** By its number, since two tasks may read alike. */
export function taskStep(task: Task, { ghost }: SitePicture, place: string): KnownStep<"site.task"> {
  return { do: "site.task", task: String(ghost.tasks.indexOf(task) + 1), place };
}

export function Rite({ picture, place }: PlaceProps<SitePicture>): ReactElement {
  const { run, openForm } = useTable();
  const { ghost, haunt, token, strays } = picture;
  const isOpen = place.present.length > 0 && (haunt.state === "haunting" || haunt.state === "placated");
  const stepFor = (task: Task): KnownStep<"site.task"> | undefined => {
    const step = taskStep(task, picture, place.name);
    if (!task.point || !token || task.point === token) return step;
    const stray = strays.find(({ point }) => point === task.point);
    return stray && { ...step, by: stray.name };
  };
  return (
    <div className="stack rite">
      <p>
        {ghost.rite ?? (!ghost.tasks.length && "It has no rite yet. Edit the ghost to write one.")}{" "}
        <span className="muted">
          Once manifested, it {ghost.manifests === "fights" ? `fights (${picture.rating})` : "departs"}.
        </span>
      </p>
      {ghost.tasks.length > 0 && (
        <ol className="plain tasks" aria-label="Tasks of the rite">
          {[...ghost.tasks.entries()].map(([number, task]) => {
            const step = isOpen && !task.done && stepFor(task);
            return (
              <li key={number} className={task.done ? "done" : undefined}>
                <span className="box">{task.done && <Check role="img" aria-label="Done" />}</span>
                <span className="grow">
                  {task.task} <span className="muted small">{task.point ?? "Anywhere"}</span>
                </span>
                {step && (
                  <Button
                    small
                    className="no-print"
                    label={`Mark done: ${task.task}`}
                    onClick={() => run(step)}
                  >
                    Mark done
                  </Button>
                )}
              </li>
            );
          })}
        </ol>
      )}
      {isOpen && (
        <div className="row no-print">
          <Button
            small
            title="The ghost manifests, whatever tasks remain"
            onClick={() =>
              (ghost.manifests === "fights" ? openForm : run)({ do: "site.manifest", place: place.name })
            }
          >
            Complete the rite
          </Button>
        </div>
      )}
    </div>
  );
}
