import { type CSSProperties, type KeyboardEvent, type MouseEvent, type ReactElement, useMemo } from "react";
import {
  covers,
  type Direction,
  type Square,
  single,
  toward,
} from "../../../../../games/d20/mortuary/grid.js";
import { drawMap } from "../../../../../games/d20/mortuary/ink/index.js";
import { PIXELS } from "../../../../../games/d20/mortuary/sheet.js";
import { addressOf } from "../../../../ui/svg.js";
import type { Selection } from "./useSelection.js";
import "./map.css";

const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowUp: "north",
  ArrowRight: "east",
  ArrowDown: "south",
  ArrowLeft: "west",
};

interface MapViewProps extends Selection {
  readonly players?: boolean;
  readonly grid?: boolean;
}

/** The very picture that is exported, with a square to pick by pointer or by arrow key. */
export function MapView({ map, players = false, grid = true, selected, select }: MapViewProps): ReactElement {
  const { title, width, height } = map;
  const address = useMemo(
    () => addressOf(drawMap(map, { players, grid, pixels: PIXELS.initial })),
    [map, players, grid],
  );
  const pick = (square: Square): void => {
    if (covers({ x: 0, y: 0, w: width, h: height }, square)) select(single(square));
  };
  const point = ({ currentTarget, clientX, clientY, detail }: MouseEvent): void => {
    // Enter and Space click too, at no point in particular.
    if (!detail) return;
    const box = currentTarget.getBoundingClientRect();
    pick({
      x: Math.floor(((clientX - box.left) / box.width) * width),
      y: Math.floor(((clientY - box.top) / box.height) * height),
    });
  };
  const step = (event: KeyboardEvent): void => {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    pick(selected ? toward(selected, direction) : { x: width >> 1, y: height >> 1 });
  };
  return (
    <button
      type="button"
      className="battle-map"
      style={{ "--across": width, "--down": height } as CSSProperties}
      aria-label={`${title}, ${width} by ${height} squares. The arrow keys select a square`}
      onClick={point}
      onKeyDown={step}
    >
      <img src={address} alt="" draggable={false} />
      {selected && (
        <i
          style={
            { "--x": selected.x, "--y": selected.y, "--w": selected.w, "--h": selected.h } as CSSProperties
          }
        />
      )}
    </button>
  );
}
