import type { ReactElement } from "react";
import { capitalised } from "../../../../engine/words.js";
import {
  type Condition,
  FEAR_BOXES,
  TERROR_BOXES,
  WHAT_IT_DOES,
} from "../../../../games/true20/sanity/boxes.js";
import type { SanityPicture } from "../../../../games/true20/sanity/index.js";
import type { CardProps } from "../../screens.js";
import "./card.css";

const AS_PRINTED: readonly Condition[] = ["startled", ...FEAR_BOXES, "scared", ...TERROR_BOXES];

/** The mental health track: Fear above, and the Terror that brings it below. */
export function MentalHealth({ picture }: CardProps<SanityPicture>): ReactElement {
  return (
    <ul className="plain mental-health" aria-label="Mental health">
      {AS_PRINTED.map((condition) => {
        const isCounted = condition === "startled" || condition === "scared";
        const ticks = isCounted ? picture[condition] : Number(picture.marks.includes(condition));
        // It ends the character, so an empty box for it would only take room from the others' words.
        if (condition === "insane" && !ticks) return null;
        return (
          <li
            key={condition}
            className={`${condition} ${ticks ? "ticked" : ""}`}
            title={WHAT_IT_DOES[condition]}
          >
            {capitalised(condition)}
            {isCounted && ticks > 0 ? (
              <b>{ticks}</b>
            ) : (
              <span className="sr-only">: {ticks ? "yes" : "no"}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
