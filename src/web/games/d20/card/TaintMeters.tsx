import { Hourglass, Skull } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { HOUR, MINUTE, spelledOut } from "../../../../engine/duration.js";
import { capitalised } from "../../../../engine/words.js";
import type { Meter, TaintPicture } from "../../../../games/d20/taint/picture.js";
import { LOST, MILD, MODERATE, nameOf, SEVERE } from "../../../../games/d20/taint/thresholds.js";
import type { CardProps } from "../../screens.js";
import "./card.css";

const PAST_SEVERE = { corruption: "dead", depravity: "mad" };

/** Any more, and a notch for each point would blur. */
const MOST_NOTCHES = 16;

export function TaintMeters({ picture }: CardProps<TaintPicture>): ReactElement {
  return (
    <div className="taint-meters">
      {picture.meters.map((meter) => (
        <TaintMeter key={meter.track} meter={meter} />
      ))}
      {picture.innate && <p className="muted small">Innate, and does no harm.</p>}
    </div>
  );
}

function TaintMeter({ meter }: { readonly meter: Meter }): ReactElement {
  const { track, points, level, thresholds, windows } = meter;
  const [reading, soonest] = [readingOf(meter), windows[0]];
  return (
    <div
      className={`taint-meter ${track} ${points ? "" : "clean"}`}
      role="img"
      aria-label={reading}
      title={`${reading}\n${scaleOf(meter)}`}
    >
      <span className="track">
        {capitalised(track)}
        {soonest && (
          <span className="window">
            <Hourglass />
            {timeLeft(soonest.left)}
          </span>
        )}
      </span>
      <b>{points}</b>
      {[MILD, MODERATE, SEVERE].map((band) => (
        <Band key={band} meter={meter} band={band} />
      ))}
      <span className={`end ${level === LOST ? "reached" : ""}`}>
        {thresholds[LOST]}
        <Skull />
      </span>
    </div>
  );
}

/** One level's share of the meter. It is striped while its 24 hours run, and solid once it has set in. */
function Band({ meter, band }: { readonly meter: Meter; readonly band: number }): ReactElement {
  const [from = 0, next = 0] = meter.thresholds.slice(band);
  const width = next - from;
  const filled = Math.min(width, Math.max(0, meter.points - from + 1)) / width;
  const isFresh = meter.windows.some(({ level }) => level === band);
  const style = { "--filled": filled, "--notches": width <= MOST_NOTCHES ? width : 1 } as CSSProperties;
  return (
    <span className={`band ${band === meter.level ? "reached" : ""} ${isFresh ? "fresh" : ""}`} style={style}>
      {band === meter.level ? nameOf(band) : from}
      <i />
    </span>
  );
}

function readingOf({ track, points, level, windows }: Meter): string {
  const state = level === LOST ? PAST_SEVERE[track] : nameOf(level);
  const pending = windows.map(
    ({ level, left }) => `${capitalised(nameOf(level))} sets in after ${spelledOut(left)}.`,
  );
  return [`${capitalised(track)} ${points}: ${state}.`, ...pending].join(" ");
}

function scaleOf({ track, score, thresholds }: Meter): string {
  const [, , moderate, severe, lost] = thresholds;
  return `With a score of ${score}: moderate from ${moderate}, severe from ${severe}, ${PAST_SEVERE[track]} at ${lost}.`;
}

/** Rounded down, so that it never promises time that is not there. */
function timeLeft(seconds: number): string {
  return seconds >= HOUR ? `${Math.floor(seconds / HOUR)} h left` : `${Math.floor(seconds / MINUTE)} min`;
}
