import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { SitePicture } from "../../../../games/break/site/picture.js";
import { useTable } from "../../../gm/table.js";
import type { PlaceProps } from "../../screens.js";

/** The d20 of targets as it stands now. */
export function Targets({ picture, place: { present } }: PlaceProps<SitePicture>): ReactElement {
  const { run } = useTable();
  if (present.length < 2)
    return <p className="muted">With two or more inside, this shows whom each face of the d20 would pick.</p>;
  return (
    <ol className="plain targets small" aria-label="Targets">
      {picture.targets.map(({ label, name, judged }, row) => (
        <li key={label}>
          <span className="face">{row + 1}</span>
          <span className="grow muted">{capitalised(label)}</span>
          {judged ? (
            <select
              aria-label={capitalised(label)}
              value={name ?? ""}
              onChange={({ target }) => run({ do: "site.mark", as: judged, who: target.value })}
            >
              <option value="">Ask me</option>
              {present.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          ) : (
            (name ?? <i className="muted">roll again</i>)
          )}
        </li>
      ))}
    </ol>
  );
}
