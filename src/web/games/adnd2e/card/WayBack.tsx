import type { ReactElement, ReactNode } from "react";
import { counted } from "../../../../engine/words.js";
import type { WayBack as Way } from "../../../../games/adnd2e/powers/picture.js";
import "./stair.css";

const MOST_BEADS = 10;

interface WayBackProps {
  readonly wayBack: Way;
  /** Buttons. */
  readonly children?: ReactNode;
}

/** The newest sin, and what can still undo it. */
export function WayBack({ wayBack, children }: WayBackProps): ReactElement {
  const { sin, deeds, atonement, wish } = wayBack;
  if (!wish) return <p>There is no way back.</p>;
  const offence = sin.unholy ? `, unholy${sin.deity ? ` to ${sin.deity}` : ""}` : "";
  return (
    <div className="way-back">
      <p>
        To undo: <b>{sin.act ?? "an untold sin"}</b> ({sin.chance}%{offence}).
        {atonement === "failed" && " Atonement has failed."}
      </p>
      <div className="row">
        {deeds === null ? (
          <span className="grow">
            {atonement === "open" ? "Past repenting." : "Only a wish or a god can help."}
          </span>
        ) : (
          <Deeds done={deeds} needed={sin.chance} />
        )}
        {children}
      </div>
    </div>
  );
}

function Deeds({ done, needed }: { readonly done: number; readonly needed: number }): ReactElement {
  const beads = needed > MOST_BEADS ? [] : [...Array(needed).keys()];
  return (
    <span className="deeds">
      {beads.map((bead) => (
        <i key={bead} className={bead < done ? "done" : undefined} />
      ))}
      <span>
        {done} of {counted(needed, "deed")}
      </span>
    </span>
  );
}
