import { Ghost } from "lucide-react";
import type { ReactElement } from "react";
import type { Mark } from "../../../../games/break/site/marks.js";
import type { IntruderPicture } from "../../../../games/break/site/picture.js";
import { Button } from "../../../ui/Button.js";
import type { CardProps } from "../../screens.js";
import "./card.css";

const TAPS: readonly { mark: Mark; label: string; deed: string }[] = [
  { mark: "magic", label: "Cast", deed: "use magic" },
  { mark: "shouted", label: "Shout", deed: "shout" },
  { mark: "blood", label: "Blood", deed: "draw blood" },
  { mark: "injured", label: "Hurt", deed: "be injured" },
  { mark: "failed", label: "Fail", deed: "fail a check or an attack" },
];

/** What might draw the ghost's eye to a character. Only the GM sees it. */
export function Intruder({
  picture: { marks, strayedTo },
  name,
  run,
}: CardProps<IntruderPicture>): ReactElement {
  return (
    <>
      <fieldset className="marks no-print" aria-label={`What ${name} was the last to do`}>
        <span aria-hidden>Last:</span>
        {TAPS.map(({ mark, label, deed }) => (
          <Button
            key={mark}
            small
            look="ghost"
            title={`${name} was the last to ${deed}`}
            aria-pressed={marks.includes(mark)}
            onClick={() => run?.({ do: "site.mark", as: mark, who: marks.includes(mark) ? undefined : name })}
          >
            {label}
          </Button>
        ))}
        <Button
          small
          look="ghost"
          icon={Ghost}
          label={`${name} provokes the ghost`}
          onClick={() => run?.({ do: "site.provoke", who: name })}
        />
      </fieldset>
      {strayedTo && <p className="harm small">Apart from the rest, at {strayedTo}.</p>}
    </>
  );
}
