import type { ReactElement } from "react";
import type { TrackPicture } from "../../../games/own/card.js";
import { unchecked } from "../../rules/steps.js";
import type { CardProps } from "../screens.js";
import "./track.css";

type Drawing = (props: { readonly picture: TrackPicture }) => ReactElement;

function pointsOf({ min, max }: TrackPicture): number[] {
  return Array.from({ length: max - min }, (_, index) => min + index + 1);
}

const Meter: Drawing = ({ picture: { value, min, max, stages } }) => {
  const along = (point: number): string => `${(100 * (point - min)) / (max - min || 1)}%`;
  return (
    <div className="own-meter">
      <span style={{ width: along(value) }} />
      {stages.map(({ name, at }) => (
        <i key={`${at} ${name}`} title={`${at}: ${name}`} style={{ left: along(at) }} />
      ))}
    </div>
  );
};

const Boxes: Drawing = ({ picture }) => (
  <div className="own-boxes">
    {pointsOf(picture).map((point) => {
      const stage = picture.stages.find(({ at }) => at === point)?.name;
      return (
        <span key={point} title={stage} data-filled={point <= picture.value} data-stage={Boolean(stage)} />
      );
    })}
  </div>
);

const Clock: Drawing = ({ picture }) => {
  const { min, max, value } = picture;
  const rim = (point: number): string => {
    // Short of a full turn, or a clock of one segment would have no arc.
    const angle = (1.9999 * Math.PI * (point - min)) / (max - min);
    return `${10 * Math.sin(angle)} ${-10 * Math.cos(angle)}`;
  };
  return (
    <svg className="own-clock" viewBox="-11 -11 22 22" aria-hidden>
      {pointsOf(picture).map((point) => (
        <path
          key={point}
          data-filled={point <= value}
          d={`M0 0L${rim(point - 1)}A10 10 0 ${Number(max - min < 2)} 1 ${rim(point)}Z`}
        />
      ))}
    </svg>
  );
};

const DRAWINGS = { meter: Meter, boxes: Boxes, clock: Clock, number: undefined };

/** A track of the GM's own. It has no `name` when it is the party's. */
export function Track({
  picture,
  name,
  run,
}: Partial<CardProps<TrackPicture>> & { readonly picture: TrackPicture }): ReactElement {
  const { label, drawn, value, min, max, stages, rank } = picture;
  const [Drawn, stage, next] = [DRAWINGS[drawn], stages[rank], stages[rank + 1]];
  const nudge = (by: 1 | -1): ReactElement => (
    <button
      type="button"
      className="no-print"
      data-repeats
      aria-label={`${by > 0 ? "Raise" : "Lower"} ${label}`}
      disabled={value === (by > 0 ? max : min)}
      onClick={() => run?.(unchecked({ do: "own.adjust", who: name, track: picture.name, by }))}
    >
      {by > 0 ? "+" : "−"}
    </button>
  );
  return (
    <div className="own-track" data-drawn={drawn}>
      <p>
        <span className="eyebrow">{label}</span>
        <b>{value}</b>
        {drawn !== "number" && <span className="muted small">of {max}</span>}
        <span className="grow small">
          {stage ? (
            <span className="stage-name">{stage.name}</span>
          ) : (
            next && (
              <span className="muted">
                · {next.name} at {next.at}
              </span>
            )
          )}
        </span>
        {run && nudge(-1)}
        {run && nudge(1)}
      </p>
      {Drawn && <Drawn picture={picture} />}
    </div>
  );
}
