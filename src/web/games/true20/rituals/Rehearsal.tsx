import { type ReactElement, useState } from "react";
import { nonZero } from "../../../../games/true20/hero/bonuses.js";
import { AID_BONUS } from "../../../../games/true20/hero/checks.js";
import { adeptLine, extraTimeLine, MOST_TIME } from "../../../../games/true20/rituals/formula.js";
import type { Sketch } from "../../../../games/true20/rituals/grimoire.js";
import { reckon } from "../../../../games/true20/rituals/reckoning.js";
import { Odds } from "./Odds.js";
import { Slider } from "./Slider.js";

const SLIDERS = [
  { id: "ability", label: "Ritualist's ability", min: -5, max: 10 },
  { id: "adeptLevel", label: "Adept level", min: 0, max: 20 },
  { id: "assistants", label: "Assistants", min: 0, max: 12 },
  { id: "theirAbility", label: "Their ability", min: -5, max: 10 },
  { id: "multiple", label: "Times as long", min: 1, max: MOST_TIME },
] as const;

/** The odds of a design in the hands of an imagined ritualist, who has every aid. */
export function Rehearsal({ sketch }: { readonly sketch?: Sketch }): ReactElement {
  const [sliders, setSliders] = useState({
    ability: 3,
    adeptLevel: 0,
    assistants: 0,
    theirAbility: 0,
    multiple: 1,
  });
  const reckoning =
    sketch &&
    reckon({
      difficulty: nonZero([...sketch.difficulty, extraTimeLine(sliders.multiple)]),
      ability: [{ source: "Ability", value: sliders.ability }],
      aids: nonZero([adeptLine(sliders.adeptLevel), ...sketch.aids]),
      assistants: Array.from({ length: sliders.assistants }, (_, index) => ({
        name: `Assistant ${index + 1}`,
        bonus: sliders.theirAbility,
        gives: AID_BONUS,
      })),
      seconds: sketch.seconds * sliders.multiple,
      fatiguing: sketch.fatiguing,
    });
  return (
    <div className="panel stack ritual-rehearsal">
      <h3>Try it out</h3>
      <div>
        {SLIDERS.map(({ id, ...slider }) => (
          <Slider
            key={id}
            {...slider}
            value={sliders[id]}
            onChange={(value) => setSliders({ ...sliders, [id]: value })}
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
