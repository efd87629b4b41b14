import { type ReactElement, useState } from "react";
import { nonZero } from "../../../../games/true20/hero/bonuses.js";
import { AID_BONUS } from "../../../../games/true20/hero/checks.js";
import { adeptLine, extraTimeLine, MOST_TIME } from "../../../../games/true20/rituals/formula.js";
import type { Sketch } from "../../../../games/true20/rituals/grimoire.js";
import { reckon } from "../../../../games/true20/rituals/odds.js";
import { Dial } from "./Dial.js";
import { Odds } from "./Odds.js";

const DIALS = [
  { id: "ability", label: "Ritualist's ability", min: -5, max: 10 },
  { id: "adeptLevel", label: "Adept level", min: 0, max: 20 },
  { id: "assistants", label: "Assistants", min: 0, max: 12 },
  { id: "theirAbility", label: "Their ability", min: -5, max: 10 },
  { id: "multiple", label: "Times as long", min: 1, max: MOST_TIME },
] as const;

/** The odds of a design in the hands of an imagined ritualist, who has every aid. */
export function Rehearsal({ sketch }: { readonly sketch?: Sketch }): ReactElement {
  const [dials, setDials] = useState({
    ability: 3,
    adeptLevel: 0,
    assistants: 0,
    theirAbility: 0,
    multiple: 1,
  });
  const reckoning =
    sketch &&
    reckon({
      difficulty: nonZero([...sketch.difficulty, extraTimeLine(dials.multiple)]),
      ability: [{ source: "Ability", value: dials.ability }],
      aids: nonZero([adeptLine(dials.adeptLevel), ...sketch.aids]),
      assistants: Array.from({ length: dials.assistants }, (_, index) => ({
        name: `Assistant ${index + 1}`,
        bonus: dials.theirAbility,
        gives: AID_BONUS,
      })),
      seconds: sketch.seconds * dials.multiple,
      fatiguing: sketch.fatiguing,
    });
  return (
    <div className="panel stack ritual-rehearsal">
      <h3>Try it out</h3>
      <div>
        {DIALS.map(({ id, ...dial }) => (
          <Dial
            key={id}
            {...dial}
            value={dials[id]}
            onChange={(value) => setDials({ ...dials, [id]: value })}
          />
        ))}
      </div>
      {reckoning ? (
        <Odds reckoning={reckoning} />
      ) : (
        <p className="muted">The reckoning appears once every field makes sense.</p>
      )}
    </div>
  );
}
