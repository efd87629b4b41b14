import type { ReactElement } from "react";
import type { SharedView } from "../../views/shared-screen.js";
import { EXPLORED } from "../games/cards.js";
import { Pictures } from "../games/Pictures.js";
import "./shared-screen.css";

/** The words take the room that they need, and shrink before a map does. */
export function SharedScreen({
  view: { campaign, clock, onShow, places },
}: {
  readonly view: SharedView;
}): ReactElement {
  const mapped = places.filter(({ pictures }) => Object.keys(pictures).length);
  const isBare = !onShow && !mapped.length;
  return (
    <div className={`shared-screen ${isBare ? "bare" : ""}`}>
      <header>
        <p className="eyebrow">{campaign}</p>
        <h1>{clock}</h1>
        {places.map(({ name }) => (
          <h2 key={name}>{name}</h2>
        ))}
      </header>
      <div className="on-show">
        <div
          className="words"
          role="status"
          hidden={!onShow}
          style={{ "--letters": onShow?.length } as object}
        >
          <p className="aloud">{onShow}</p>
        </div>
        {mapped.map(({ name, pictures }) => (
          <div key={name} className="explored">
            <Pictures pictures={pictures} by={EXPLORED} props={{}} />
          </div>
        ))}
      </div>
    </div>
  );
}
