import { Plus, Undo2 } from "lucide-react";
import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactElement,
  useRef,
  useState,
} from "react";
import type { Point } from "../../../../games/break/site/point.js";
import { useTable } from "../../../gm/table.js";
import type { KnownStep } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import { Problem } from "../../../ui/Problem.js";
import type { ToolProps } from "../../screens.js";
import { Badges, MapKey } from "../map/Badges.js";
import { Pin, PointMap } from "../map/PointMap.js";
import { PointForm } from "./PointForm.js";
import { type OpenSite, useSite } from "./useSite.js";
import { useSketch } from "./useSketch.js";
import "./editor.css";

type Spot = Pick<Point, "x" | "y">;

const ARROWS: Readonly<Record<string, Spot>> = {
  ArrowLeft: { x: -4, y: 0 },
  ArrowRight: { x: 4, y: 0 },
  ArrowUp: { x: 0, y: -4 },
  ArrowDown: { x: 0, y: 4 },
};

/** A hand that moves less than this many pixels is clicking. */
const STEADY = 4;

function onMap({ x, y }: Spot): Spot {
  const within = (value: number): number => Math.round(Math.max(0, Math.min(100, value)));
  return { x: within(x), y: within(y) };
}

function freeName(points: readonly Point[], number = points.length + 1): string {
  const name = `Point ${number}`;
  return points.some((point) => point.name === name) ? freeName(points, number + 1) : name;
}

export default function MapEditor({ subject, onClose }: ToolProps): ReactElement | undefined {
  const open = useSite(subject);
  return open && <Drawing {...open} onClose={onClose} />;
}

function Drawing({ onClose, ...open }: OpenSite & Pick<ToolProps, "onClose">): ReactElement {
  const { view } = useTable();
  const { place, site } = open;
  const sketch = useSketch(open);
  const { points } = sketch;
  const [chosen, choose] = useState({ index: 0, isNew: false });
  const ground = useRef<HTMLDivElement>(null);
  const grip = useRef<{ clientX: number; clientY: number; from: Spot; moved: boolean }>(undefined);
  const selected = points[chosen.index] ?? points.at(-1);
  const canUndo = view.actions.some(({ id, label }) => id.startsWith("site.point.") && label === view.undo);

  const spotAt = ({ clientX, clientY }: Pick<MouseEvent, "clientX" | "clientY">): Spot => {
    const { left = 0, top = 0, width = 1, height = 1 } = ground.current?.getBoundingClientRect() ?? {};
    return { x: ((clientX - left) / width) * 100, y: ((clientY - top) / height) * 100 };
  };
  const add = async (spot?: Spot): Promise<void> => {
    const step: KnownStep<"site.point.add"> = {
      do: "site.point.add",
      name: freeName(points),
      links: selected ? [selected.name] : [],
      ...spot,
    };
    if (await sketch.send(step)) choose({ index: points.length, isNew: true });
  };

  const pin = (point: Point, index: number): ReactElement => {
    const { name, danger, x, y } = point;
    const press = ({ shiftKey }: MouseEvent): void => {
      if (!shiftKey || !selected || selected === point) choose({ index, isNew: false });
      else {
        const others = selected.links.filter((link) => link !== name);
        sketch.edit(selected, { links: selected.links.includes(name) ? others : [...others, name] });
      }
    };
    const take = ({ clientX, clientY, currentTarget, pointerId }: PointerEvent): void => {
      currentTarget.setPointerCapture(pointerId);
      grip.current = { clientX, clientY, from: { x, y }, moved: false };
    };
    const drag = (event: PointerEvent): void => {
      const held = grip.current;
      if (!held) return;
      held.moved ||= Math.hypot(event.clientX - held.clientX, event.clientY - held.clientY) > STEADY;
      const [was, now] = [spotAt(held), spotAt(event)];
      if (held.moved)
        sketch.show(point, onMap({ x: held.from.x + now.x - was.x, y: held.from.y + now.y - was.y }));
    };
    const drop = (): void => {
      if (grip.current?.moved) sketch.edit(point, { x, y });
      grip.current = undefined;
    };
    const nudge = (event: KeyboardEvent): void => {
      const by = ARROWS[event.key];
      if (!by) return;
      event.preventDefault();
      sketch.show(point, onMap({ x: x + by.x, y: y + by.y }));
    };
    return (
      <Pin
        name={name}
        face={danger}
        visited={site.visited.includes(name)}
        token={name === site.token}
        className={point === selected ? "chosen" : undefined}
        aria-label={name}
        aria-pressed={point === selected}
        onClick={press}
        onPointerDown={take}
        onPointerMove={drag}
        onLostPointerCapture={drop}
        onKeyDown={nudge}
        onKeyUp={({ key }) => key in ARROWS && sketch.edit(point, { x, y })}
      >
        <Badges name={name} site={site} />
      </Pin>
    );
  };

  return (
    <div className="map-editor">
      <div className="stack">
        <div className="row">
          <h3 className="grow">{place}</h3>
          <MapKey />
        </div>
        <PointMap
          label={`Map of ${place}`}
          points={points}
          from={selected?.name}
          pin={pin}
          ground={
            // The keyboard has "Add a point".
            <div
              ref={ground}
              className="ground"
              aria-hidden
              data-acts
              onClick={(event) => add(onMap(spotAt(event)))}
            >
              {!points.length && <p className="aloud muted">Click anywhere to draw the entrance.</p>}
            </div>
          }
        />
        <p className="muted small">
          Click a blank spot to add a point, linked to the chosen one. Drag a point, or use the arrow keys.
          Shift-click to link or unlink.
        </p>
      </div>
      <div className="stack">
        <div className="row">
          <Button icon={Plus} onClick={() => add()}>
            Add a point
          </Button>
          <Button
            repeats
            look="ghost"
            icon={Undo2}
            disabled={!canUndo}
            onClick={() => sketch.send({ do: "undo" })}
          >
            Undo
          </Button>
          <span className="grow" />
          <Button look="primary" title="Every change is saved as you make it" onClick={onClose}>
            Done
          </Button>
        </div>
        <Problem error={sketch.error} />
        {selected && (
          <PointForm
            key={points.indexOf(selected)}
            point={selected}
            isNew={chosen.isNew}
            site={site}
            sketch={sketch}
          />
        )}
      </div>
    </div>
  );
}
