import type { ReactElement } from "react";
import { signed, titleOf } from "../../../engine/index.js";
import type { PlayerView } from "../../../views/player.js";
import { CARDS } from "../../games/cards.js";
import { Track } from "../../games/own/Track.js";
import { Pictures } from "../../games/Pictures.js";
import { keyed } from "../../ui/keyed.js";

const JOURNAL_LINES = 10;
const RULED_LINES = [...Array(26).keys()];

/** Drawn from the phone's own view, so it can tell no more than the phone does. */
export function Handout({ view }: { readonly view: PlayerView }): ReactElement {
  const { name, status, stats, notes } = view;
  const altered = stats.filter((stat) => stat.altered);
  const lately = view.journal.slice(0, JOURNAL_LINES).reverse();
  return (
    <article className="paper handout headed" aria-label={`Handout for ${name}`}>
      <div>
        <div className="paper-title">
          <h3>{name}</h3>
          <span className="muted">
            {status !== "active" && `${status === "npc" ? "In the GM's hands" : titleOf(status)} · `}
            {view.campaign} · {view.clock}
          </span>
        </div>
      </div>
      <div className="handout-body">
        <dl className="scores">
          {stats.map(({ label, value, altered }) => (
            <div key={label}>
              <dt className="eyebrow">{label}</dt>
              <dd>
                {value}
                {altered && "*"}
              </dd>
            </div>
          ))}
        </dl>
        {altered.length > 0 && (
          <p className="muted small">
            {altered
              .map(
                ({ label, lines }) =>
                  `* ${label}: ${lines.map(({ value, source }) => `${signed(value)} ${source}`).join(", ")}.`,
              )
              .join(" ")}
          </p>
        )}
        <div className="tracks">
          <Pictures pictures={view.pictures} by={CARDS} props={{ name }} />
          {view.tracks.map((picture) => (
            <Track key={picture.name} picture={picture} />
          ))}
        </div>
        {notes.length > 0 && (
          <div className="burdens">
            {keyed(notes, ({ title }) => title).map(([key, { title, text }]) => (
              <p key={key}>
                <b>{title}.</b> {text}
              </p>
            ))}
          </div>
        )}
        {lately.length > 0 && (
          <div className="small">
            <h4>Lately</h4>
            {keyed(lately, ({ text }) => text).map(([key, { when, text }]) => (
              <p key={key}>
                <span className="muted">{when}</span> {text}
              </p>
            ))}
          </div>
        )}
        <div className="ruled">
          <h4>Notes</h4>
          {RULED_LINES.map((line) => (
            <hr key={line} aria-hidden />
          ))}
        </div>
      </div>
    </article>
  );
}
