import type { ReactElement } from "react";
import {
  type BattleMap,
  type Feature,
  featuresAt,
  keyOfMap,
} from "../../../../../games/d20/mortuary/battle-map.js";
import { FEATURES, GROUNDS, nameOf } from "../../../../../games/d20/mortuary/features.js";
import type { Area } from "../../../../../games/d20/mortuary/grid.js";
import type { Selection } from "./useSelection.js";

interface Caption {
  readonly title: string;
  readonly rules: readonly string[];
}

function captionOf(feature: Feature): Caption {
  const { kind, detail, secret } = feature;
  const about = [detail, secret && "It is not on the players' map."].filter(
    (line) => typeof line === "string",
  );
  return { title: nameOf(feature), rules: [...about, ...FEATURES[kind].rules] };
}

function captionsFor(map: BattleMap, selected: Area): Caption[] {
  const fromKey = map.features.filter((feature) => feature === selected);
  const features = fromKey.length ? fromKey : featuresAt(map, selected);
  return features.length ? features.map(captionOf) : [GROUNDS[map.ground]];
}

/** The rules of everything in the selected square, topmost first. */
export function SelectedRules({ map, selected }: Selection): ReactElement {
  return (
    <section className="stack map-rules" aria-label="Selected on the map" aria-live="polite">
      {selected ? (
        captionsFor(map, selected).map(({ title, rules }) => (
          <div key={title}>
            <h3>{title}</h3>
            <ul className="plain muted small">
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          </div>
        ))
      ) : (
        <p className="muted small">Select anything on the map to see its rules. Each square is 5 feet.</p>
      )}
    </section>
  );
}

export function MapKey({ map, selected, select }: Selection): ReactElement | null {
  const key = keyOfMap(map);
  if (!key.length) return null;
  return (
    <nav className="map-key" aria-label="Key">
      <h3 className="eyebrow">Key</h3>
      {key.map((feature) => (
        <button
          key={feature.number}
          type="button"
          aria-current={feature === selected}
          onClick={() => select(feature)}
        >
          {nameOf(feature)}
        </button>
      ))}
    </nav>
  );
}
