import type { ReactElement } from "react";
import type { SharedView } from "../../views/shared-screen.js";
import { EXPLORED } from "../games/cards.js";
import { Track } from "../games/own/Track.js";
import { Pictures } from "../games/Pictures.js";
import type { GuestApi } from "../net/routes.js";
import { HandoutBody } from "./Handouts.js";
import { Words } from "./Words.js";
import "./shared-screen.css";

const LETTERS_A_ROW = 70;

/** What the styles size the words by, since nobody can scroll a TV. */
function bulkOf(words: string): object {
  const rows = words
    .split("\n")
    .reduce((sum, { length }) => sum + Math.ceil((length + 1) / LETTERS_A_ROW), 0);
  return { "--letters": words.length, "--rows": rows };
}

/** The words take the room that they need, and shrink before a map does. */
export function SharedScreen({
  view: { campaign, clock, onShow, handout, places, tracks },
  api,
}: {
  readonly view: SharedView;
  readonly api?: GuestApi;
}): ReactElement {
  const mapped = places.filter(({ pictures }) => Object.keys(pictures).length);
  const words = onShow ?? handout?.text ?? "";
  const isBare = !onShow && !handout && !mapped.length;
  return (
    <div className={`shared-screen ${isBare ? "bare" : ""}`}>
      <header>
        <p className="eyebrow">{campaign}</p>
        <h1>{clock}</h1>
        {places.map(({ name }) => (
          <h2 key={name}>{name}</h2>
        ))}
        {tracks.map((picture) => (
          <Track key={picture.name} picture={picture} />
        ))}
      </header>
      <div className="on-show">
        <div className="words" role="status" hidden={!words} style={bulkOf(words)}>
          {words && <Words text={words} />}
        </div>
        {handout?.picture && (
          <div className="explored">
            <HandoutBody handout={{ ...handout, text: "" }} api={api} />
          </div>
        )}
        {mapped.map(({ name, pictures }) => (
          <div key={name} className="explored">
            <Pictures pictures={pictures} by={EXPLORED} props={{}} />
          </div>
        ))}
      </div>
    </div>
  );
}
