import { Dices } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import type { StairPicture } from "../../../../games/adnd2e/powers/picture.js";
import { BEAST, failuresAt, MEANINGS, STEPS } from "../../../../games/adnd2e/powers/steps.js";
import { Button } from "../../../ui/Button.js";
import type { CardProps } from "../../screens.js";
import { WayBack } from "./WayBack.js";
import "./stair.css";

const NUMERALS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII"];

/** The thirteen steps, going down to the right, with a candle where the character stands. */
export function Stair({ picture, name, run, openForm }: CardProps<StairPicture>): ReactElement {
  const { step, changes, nextFall, wayBack } = picture;
  const here = STEPS.indexOf(step);
  return (
    <div className="thirteen-steps">
      <div className="stair">
        <div className="treads" role="img" aria-label={`Step ${here + 1} of thirteen. ${MEANINGS[step]}`}>
          {STEPS.map((each, index) => {
            const failed = failuresAt(each);
            const looks = [
              failed > 0 && index <= here && "trodden",
              failed === BEAST && "brink",
              index === here && "here",
              changes[each] && "changed",
            ];
            const change = changes[each] ? ` Brought: ${changes[each]}.` : "";
            return (
              <i
                key={each}
                className={looks.filter(Boolean).join(" ")}
                style={{ "--down": index } as CSSProperties}
                title={`${NUMERALS[index]}. ${capitalised(each)}. ${MEANINGS[each]}${change}`}
              />
            );
          })}
        </div>
        <p className="standing" title={MEANINGS[step]}>
          <span className="muted">{NUMERALS[here]}</span> <b>{capitalised(step)}</b>
        </p>
        {openForm && (
          <Button
            small
            look="ghost"
            className="no-print"
            icon={Dices}
            label={`Powers check for ${name}`}
            onClick={() => openForm({ do: "powers.check", who: name })}
          />
        )}
      </div>
      {!run && <p className="meaning">{MEANINGS[step]}</p>}
      {nextFall && nextFall.risk > 0 && (
        <p>
          One more fall: <b>{nextFall.risk}%</b> to be lost to the dark.
        </p>
      )}
      {wayBack && (
        <WayBack wayBack={wayBack}>
          {run && openForm && (
            <span className="row no-print">
              {wayBack.deeds !== null && (
                <Button
                  small
                  title="Count a deed of repentance"
                  onClick={() => run({ do: "powers.repent", who: name })}
                >
                  Deed
                </Button>
              )}
              {wayBack.atonement === "open" && (
                <Button small onClick={() => openForm({ do: "powers.atone", who: name })}>
                  Atone
                </Button>
              )}
              {wayBack.deeds === null && wayBack.atonement !== "open" && wayBack.wish && (
                <Button small onClick={() => openForm({ do: "powers.wish", who: name })}>
                  Wish
                </Button>
              )}
            </span>
          )}
        </WayBack>
      )}
    </div>
  );
}
