import type { ReactElement } from "react";
import { spelledOut } from "../../../../engine/duration.js";
import type { GroundPicture } from "../../../../games/d20/taint/places.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { percent } from "../../../ui/format.js";
import type { PlaceProps } from "../../screens.js";
import "./stage.css";

export function TaintedGround({ picture, place }: PlaceProps<GroundPicture>): ReactElement {
  const { run } = useTable();
  const { track, amount, dc, onSave, save, daily, inside, outside, cleanIn } = picture;
  return (
    <section className={`tainted-ground ${track}`} aria-label="Tainted ground">
      <div className="row">
        <h3 className="grow">Tainted ground</h3>
        {cleanIn && <span className="relief small">Hallowed, and clean in {spelledOut(cleanIn)}</span>}
        <Button
          small
          look="ghost"
          className="no-print"
          title={cleanIn ? "The year must begin again" : "A year of it cleanses the place"}
          onClick={() => run({ do: cleanIn ? "taint.unhallow" : "taint.hallow", place: place.name })}
        >
          {cleanIn ? "Unhallow" : "Hallow"}
        </Button>
      </div>
      <dl>
        <div>
          <dt className="eyebrow">On entering</dt>
          <dd>
            <b>
              {amount} {track}
            </b>
            {dc === undefined
              ? "No save"
              : `${save} DC ${dc} ${onSave ? `for at most ${onSave}` : "negates"}`}
          </dd>
        </div>
        <div>
          <dt className="eyebrow">Each day here</dt>
          <dd>
            <b>1 more</b>
            DC {daily.join(", ")} and on
          </dd>
        </div>
        <div>
          <dt className="eyebrow">Cleansing</dt>
          <dd>
            <b>Not by spell</b>
            Hallow takes a year
          </dd>
        </div>
      </dl>
      {inside.length + outside.length > 0 && (
        <table className="small">
          <caption className="sr-only">Each character's next save here, and the chance of failing it</caption>
          <tbody>
            {[...inside, ...outside].map(({ name, dc, left, absorbed, chanceToFail }) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>
                  {dc === undefined ? "No save" : `DC ${dc}`}{" "}
                  {left ? `in ${spelledOut(left)}` : "on entering"}
                </td>
                <td className="risk">
                  <i style={{ backgroundSize: `${absorbed ? 0 : 100 * chanceToFail}% 100%` }} />
                </td>
                <td>{absorbed ? "Absorbed" : `${percent(chanceToFail)} to fail`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
