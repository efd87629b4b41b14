import type { ReactElement } from "react";
import type { Chart } from "../../../engine/index.js";
import type { CribView } from "../../../views/crib.js";
import { Track } from "../../games/own/Track.js";
import { keyed } from "../../ui/keyed.js";

/** 180 mm, which leaves a little of a sideways A4 page to spare. */
const PAGE_HEIGHT_PX = 680;

export function Crib({ crib }: { readonly crib: CribView }): ReactElement {
  return (
    <article
      className="paper crib"
      aria-label="The GM's screen"
      ref={(paper) => void (paper && fitToPage(paper))}
    >
      <div className="paper-title">
        <h3>{crib.game}</h3>
        <span className="muted">{crib.pitch}</span>
      </div>
      <div className="crib-boxes">
        {crib.boxes.map((box) => (
          <div key={box.title}>
            <h4>{box.title}</h4>
            {"rows" in box && <Rows {...box} />}
            {"text" in box && <p>{box.text}</p>}
            {"tracks" in box && box.tracks.map((picture) => <Track key={picture.name} picture={picture} />)}
          </div>
        ))}
      </div>
    </article>
  );
}

/** Sets the largest type in which it is still one page, whatever the game and the GM's wording. */
function fitToPage({ style, firstElementChild, lastElementChild }: HTMLElement): void {
  const height = (): number => (firstElementChild?.clientHeight ?? 0) + (lastElementChild?.clientHeight ?? 0);
  // A narrow window must not count, as the paper is wider.
  style.maxWidth = "none";
  for (let points = 10.5; points >= 5; points -= 0.25) {
    style.fontSize = `${points}pt`;
    if (height() <= PAGE_HEIGHT_PX) break;
  }
  style.maxWidth = "";
}

function Rows({ headings, rows }: Chart): ReactElement {
  return (
    <table>
      {headings && (
        <thead>
          <tr>
            {keyed(headings, String).map(([key, heading]) => (
              <th key={key}>{heading}</th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {keyed(rows, String).map(([key, [first, ...cells]]) => (
          <tr key={key}>
            <th scope="row">{first}</th>
            {keyed(cells, String).map(([key, cell]) => (
              <td key={key}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
