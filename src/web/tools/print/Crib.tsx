import type { ReactElement } from "react";
import type { Chart } from "../../../engine/index.js";
import type { CribView } from "../../../views/crib.js";
import { keyed } from "../../ui/keyed.js";

export function Crib({ crib }: { readonly crib: CribView }): ReactElement {
  return (
    <article className="paper crib" aria-label="The GM's screen">
      <div className="paper-title">
        <h3>{crib.game}</h3>
        <span className="muted">{crib.pitch}</span>
      </div>
      <div className="crib-boxes">
        {crib.boxes.map((box) => (
          <div key={box.title}>
            <h4>{box.title}</h4>
            {"rows" in box ? <Rows {...box} /> : <p>{box.text}</p>}
          </div>
        ))}
      </div>
    </article>
  );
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
