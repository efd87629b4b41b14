import type { ReactElement } from "react";
import { titleOf } from "../../engine/words.js";
import type { PlayerView } from "../../views/player.js";
import { CARDS } from "../games/cards.js";
import { Pictures } from "../games/Pictures.js";
import { keyed } from "../ui/keyed.js";
import { Stats } from "../ui/Stats.js";
import { Prompt } from "./Prompt.js";
import type { Post } from "./post.js";
import { Safety } from "./Safety.js";

export function Phone({ view, post }: { readonly view: PlayerView; readonly post?: Post }): ReactElement {
  const { name, status, notes, journal } = view;
  const [latest] = journal;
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
      <div className="stack calls" aria-live="polite">
        {view.questions.map((question) => (
          <Prompt key={question.id} question={question} post={post} />
        ))}
        {view.onShow && <p className="aloud panel">{view.onShow}</p>}
        {latest?.tone === "aloud" && <p className="aloud whisper">{latest.text}</p>}
      </div>
      <div className="panel stack">
        <Pictures pictures={view.pictures} by={CARDS} props={{ name }} />
        <Stats stats={view.stats} />
      </div>
      {keyed(notes, ({ title }) => title).map(([key, { title, text }]) => (
        <div key={key} className="affliction">
          <h2>{title}</h2>
          <p className="muted">{text}</p>
        </div>
      ))}
      <div>
        <h2 className="eyebrow">Your journal</h2>
        <p className="sr-only" role="status">
          {latest?.tone !== "aloud" && latest?.text}
        </p>
        {journal.length === 0 && <p className="muted">Nothing has befallen you. Yet.</p>}
        <ol className="plain own-journal">
          {keyed(journal, ({ text }) => text).map(([key, { when, text, tone }], index) => (
            <li key={key}>
              {when !== journal[index - 1]?.when && <span className="when">{when}</span>}
              <span className={tone}>{text}</span>
            </li>
          ))}
        </ol>
      </div>
      <Safety boundaries={view.boundaries} post={post} />
    </div>
  );
}
