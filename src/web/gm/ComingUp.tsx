import { Pencil, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { DAY, HOUR, MINUTE, ROUND } from "../../engine/duration.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";

const AT_FIRST = 4;

/** `2d 3h`, `20m`, `4 rds`: its two largest units. */
function briefly(seconds: number): string {
  if (seconds < MINUTE) return `${Math.ceil(seconds / ROUND)} rd`;
  const parts = [
    `${Math.floor(seconds / DAY)}d`,
    `${Math.floor((seconds % DAY) / HOUR)}h`,
    `${Math.floor((seconds % HOUR) / MINUTE)}m`,
  ];
  const first = parts.findIndex((part) => !part.startsWith("0"));
  return parts
    .slice(first, first + 2)
    .filter((part) => !part.startsWith("0"))
    .join(" ");
}

export function ComingUp(): ReactElement {
  const { view, run, openForm } = useTable();
  const [showAll, setShowAll] = useState(false);
  const { comingUp } = view;
  const add = (): void => openForm({ do: "timetable.add" });
  useKeys({ o: add });
  return (
    <section className="coming-up" aria-labelledby="coming-up">
      <div className="column-title">
        <h2 id="coming-up" className="eyebrow grow">
          Coming up
        </h2>
        {comingUp.length > AT_FIRST && (
          <Button small look="ghost" className="no-print" onClick={() => setShowAll(!showAll)}>
            {showAll ? "Fewer" : `All ${comingUp.length}`}
          </Button>
        )}
        <Button
          small
          look="ghost"
          className="no-print"
          icon={Plus}
          label="Put an event on the clock"
          shortcut="O"
          onClick={add}
        />
      </div>
      {comingUp.length === 0 && (
        <p className="muted small">Nothing is due. What the clock owes the party will show here.</p>
      )}
      <ul className="plain">
        {keyed(showAll ? comingUp : comingUp.slice(0, AT_FIRST), ({ text }) => text).map(([key, due]) => (
          <li key={key}>
            <button
              type="button"
              className="due"
              title={`Wait until then: ${due.when}`}
              onClick={() => run({ do: "wait", for: due.wait })}
            >
              {briefly(due.seconds)}
            </button>
            <p>
              {due.text}
              {due.unless && <span className="muted">, unless {due.unless}</span>}
            </p>
            <Button
              small
              look="ghost"
              className="no-print"
              icon={Pencil}
              label={`Reschedule: ${due.text}`}
              onClick={() => openForm({ do: "clock.reschedule", event: due.id })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
