import { Footprints } from "lucide-react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import type { ExploredMap } from "../../../../games/break/site/picture.js";
import type { ExploredProps } from "../../screens.js";
import "./map.css";

type Plotted = ExploredMap["points"][number];

interface PointMapProps<Point> {
  readonly label: string;
  readonly points: readonly Point[];
  /** The point whose links are lit. */
  readonly from?: string;
  /** Lies under the points, and covers the area in which they can stand. */
  readonly ground?: ReactNode;
  pin(point: Point, index: number): ReactNode;
}

/** The links of a site, with each point drawn by `pin`. */
export function PointMap<Point extends Plotted>(props: PointMapProps<Point>): ReactElement {
  const { label, points, from, ground, pin } = props;
  const links = points.flatMap((a, index) =>
    points.slice(index + 1).flatMap((b) => (a.links.includes(b.name) ? { a, b } : [])),
  );
  return (
    <figure className={`point-map ${points.length > 14 ? "sprawling" : ""}`} aria-label={label}>
      <div>
        {ground}
        <svg className="links" aria-hidden="true">
          {links.map(({ a, b }) => (
            <line
              key={`${a.name}\n${b.name}`}
              className={from === a.name || from === b.name ? "lit" : undefined}
              x1={`${a.x}%`}
              y1={`${a.y}%`}
              x2={`${b.x}%`}
              y2={`${b.y}%`}
            />
          ))}
        </svg>
        {[...points.entries()].map(([place, point]) => (
          // By place in the list, so that a point keeps the focus while it is renamed.
          <div key={place} className="spot" style={{ left: `${point.x}%`, top: `${point.y}%` }}>
            {pin(point, place)}
          </div>
        ))}
      </div>
    </figure>
  );
}

interface PinProps extends ComponentProps<"button"> {
  readonly name: string;
  /** What its disc shows. */
  readonly face?: ReactNode;
  readonly visited?: boolean;
  /** The party stands here. */
  readonly token?: boolean;
}

/** A button, if it has anything to do. */
export function Pin({ name, face, visited, token, className, children, ...button }: PinProps): ReactElement {
  const classes = ["pin", visited && "visited", token && "token", className].filter(Boolean).join(" ");
  const drawing = (
    <>
      <span className="disc">{token ? <Footprints role="img" aria-label="The party" /> : face}</span>
      <span className="called">{name}</span>
      {children}
    </>
  );
  return button.onClick ? (
    <button type="button" className={classes} {...button}>
      {drawing}
    </button>
  ) : (
    <div className={classes}>{drawing}</div>
  );
}

export function Explored({ picture: { points, token } }: ExploredProps<ExploredMap>): ReactElement {
  return (
    <PointMap
      label="The map so far"
      points={points}
      from={token}
      pin={({ name }) => <Pin name={name} visited token={name === token} />}
    />
  );
}
