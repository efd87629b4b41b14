import { type ReactElement, useState } from "react";
import type { Step } from "../../../../engine/actions.js";
import { counted } from "../../../../engine/words.js";
import { percent } from "../../../../forecast/result.js";
import { useTable } from "../../../gm/table.js";
import { useFetched } from "../../../net/useFetched.js";
import type { Trying } from "./useTrial.js";

const PAUSE_IN_TYPING_MS = 400;

interface EnduranceProps {
  readonly asked: Trying["asked"];
  readonly step: Step;
  readonly breaks: readonly string[];
}

/** How many of this step it takes until half of characters break. */
export function Endurance({ asked, step, breaks }: EnduranceProps): ReactElement {
  const { api } = useTable();
  const [chosen, choose] = useState("");
  const [between, setBetween] = useState("1 hour");
  const broken = breaks.includes(chosen) ? chosen : breaks[0];
  const json = { ...asked, step, between, broken };
  const { data, error } = useFetched(
    () => api["rule-sets"].endurance.$post({ json }),
    json,
    PAUSE_IN_TYPING_MS,
  );
  const last = data?.points.at(-1);
  return (
    <section className="endurance stack" aria-label="Forecast">
      <div className="blanks">
        <label className="blank">
          Done every
          <input
            value={between}
            placeholder="moment"
            size={7}
            onChange={({ target }) => setBetween(target.value)}
          />
        </label>
        <label className="blank">
          half end
          <select value={broken} onChange={({ target }) => choose(target.value)}>
            {[...new Set(breaks)].map((words) => (
              <option key={words}>{words}</option>
            ))}
          </select>
        </label>
      </div>
      {data && last ? (
        <>
          <p role="status">
            {data.half === null
              ? `not even after ${last.times} times`
              : `after ${data.isExact ? "" : "about "}${counted(data.half, "time")}`}
          </p>
          <ol className="plain small">
            {data.points.map(({ times, chance }) => (
              <li key={times}>
                <span className="muted">{times}×</span>
                <span className="own-meter">
                  <span style={{ width: `${100 * chance}%` }} />
                </span>
                {percent(chance)}
              </li>
            ))}
          </ol>
        </>
      ) : (
        <p className="muted small">{error?.message ?? "Working out the odds…"}</p>
      )}
    </section>
  );
}
