import { Minus, Moon, Plus, Sun } from "lucide-react";
import type { ReactElement } from "react";
import { keysOf } from "../../../../engine/records.js";
import { capitalised } from "../../../../engine/words.js";
import type { AdventurerPicture } from "../../../../games/break/adventurer.js";
import { Button } from "../../../ui/Button.js";
import type { CardProps } from "../../screens.js";
import "./card.css";

export function Adventurer({ picture, name, run }: CardProps<AdventurerPicture>): ReactElement {
  const { aptitudes, allegiance, bright, dark, slotsFilled } = picture;
  const carry = (slots: number): void => run?.({ do: "character.edit", who: name, slotsFilled: slots });
  return (
    <div className="adventurer">
      <ul className="plain aptitudes">
        {keysOf(aptitudes).map((aptitude) => {
          const value = aptitudes[aptitude];
          const face = (
            <>
              <b>{value}</b> {capitalised(aptitude)}
            </>
          );
          return (
            <li key={aptitude}>
              {run ? (
                <button
                  type="button"
                  title={`Check ${name}'s ${capitalised(aptitude)}`}
                  onClick={() => run({ do: "check.aptitude", who: name, aptitude })}
                >
                  {face}
                </button>
              ) : (
                <span>{face}</span>
              )}
            </li>
          );
        })}
      </ul>
      <div className="belongings">
        <span title="Bright allegiance">
          <Sun role="img" aria-label="Bright" /> <b>{bright}</b>
        </span>
        <span title="Dark allegiance">
          <Moon role="img" aria-label="Dark" /> <b>{dark}</b>
        </span>
        <span className="grow">{capitalised(allegiance)}</span>
        <span title="Inventory slots filled">
          Slots <b>{slotsFilled}</b>
        </span>
        {run && (
          <span className="no-print">
            <Button
              small
              look="ghost"
              icon={Minus}
              label={`Empty one of ${name}'s slots`}
              disabled={slotsFilled === 0}
              onClick={() => carry(slotsFilled - 1)}
            />
            <Button
              small
              look="ghost"
              icon={Plus}
              label={`Fill one of ${name}'s slots`}
              onClick={() => carry(slotsFilled + 1)}
            />
          </span>
        )}
      </div>
    </div>
  );
}
