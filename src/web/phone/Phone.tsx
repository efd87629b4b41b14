import type { ReactElement } from "react";
import { titleOf } from "../../engine/words.js";
import type { PlayerView } from "../../views/player.js";
import { CARDS } from "../games/cards.js";
import { Track } from "../games/own/Track.js";
import { Pictures } from "../games/Pictures.js";
import type { GuestApi } from "../net/routes.js";
import { keyed } from "../ui/keyed.js";
import { Stats } from "../ui/Stats.js";
import { Calls } from "./Calls.js";
import { Handouts } from "./Handouts.js";
import { OwnJournal } from "./OwnJournal.js";
import type { Post } from "./post.js";
import { Safety } from "./Safety.js";

export function Phone({
  view,
  post,
  api,
}: {
  readonly view: PlayerView;
  readonly post?: Post;
  readonly api?: GuestApi;
}): ReactElement {
  const { name, status, notes, journal } = view;
  return (
    <div className="phone">
      <div>
        <p className="muted small">
          {view.campaign} · {view.clock}
        </p>
        <div className="row">
          <h1 className="grow">{name}</h1>
          {status !== "active" && (
            <span className="tag harm">{status === "npc" ? "In the GM's hands" : titleOf(status)}</span>
          )}
        </div>
      </div>
      <Calls view={view} post={post} />
      <Handouts handouts={view.handouts} api={api} />
      <div className="panel stack">
        <Pictures pictures={view.pictures} by={CARDS} props={{ name }} />
        {view.tracks.map((picture) => (
          <Track key={picture.name} picture={picture} />
        ))}
        <Stats stats={view.stats} />
      </div>
      {keyed(notes, ({ title }) => title).map(([key, { title, text }]) => (
        <div key={key} className="affliction">
          <h2>{title}</h2>
          <p className="muted">{text}</p>
        </div>
      ))}
      <OwnJournal latest={journal} api={api} />
      <Safety boundaries={view.boundaries} post={post} />
    </div>
  );
}
