import { type ReactElement, useEffect, useRef, useState } from "react";
import type { OwnRoll } from "../../games/common/players.js";
import type { PlayerView } from "../../views/player.js";
import { Button } from "../ui/Button.js";
import { keyed } from "../ui/keyed.js";
import { Prompt } from "./Prompt.js";
import type { Post } from "./post.js";
import { Words } from "./Words.js";

const DISMISSED = "lychgate:dismissed";
const MOST_DISMISSED = 50;
const MOST_SINCE = 4;

/** What is new for the player, at the top of their phone, which scrolls to it. */
export function Calls({ view, post }: { readonly view: PlayerView; readonly post?: Post }): ReactElement {
  const { questions, journal, onShow } = view;
  const [dismissed, setDismissed] = useState<string[]>(() =>
    JSON.parse(localStorage.getItem(DISMISSED) ?? "[]"),
  );
  const dismiss = (key: string): void => {
    const all = [...dismissed, key].slice(-MOST_DISMISSED);
    setDismissed(all);
    localStorage.setItem(DISMISSED, JSON.stringify(all));
  };
  const whispers = keyed(view.whispers.toReversed(), ({ when, text }) => `${when} ${text}`).filter(
    ([key]) => !dismissed.includes(key),
  );
  const rolledAt = journal
    .slice(0, MOST_SINCE + 1)
    .findIndex(({ roll, when }) => roll && when === journal[0]?.when);
  const roll = view.rolled.at(-1) ?? (questions.length ? undefined : journal[rolledAt]?.roll);
  const since = view.rolled.length
    ? []
    : journal.slice(0, Math.max(0, rolledAt)).filter(({ tone }) => tone !== "aloud");
  useScrollToNews(
    [
      ...questions.map(({ id }) => id),
      ...whispers.map(([key]) => key),
      onShow,
      JSON.stringify(roll),
      ...view.handouts.map(({ title }) => title),
    ],
    !!post,
  );
  return (
    <div className="stack calls" aria-live="polite">
      {roll && <Rolled roll={roll} since={since.map(({ text }) => text).reverse()} />}
      {questions.map((question) => (
        <Prompt key={question.id} question={question} post={post} />
      ))}
      {whispers.map(([key, { text }]) => (
        <div key={key} className="whisper">
          <p className="aloud">{text}</p>
          {post && <Button onClick={() => dismiss(key)}>Dismiss</Button>}
        </div>
      ))}
      {onShow && (
        <div className="panel">
          <Words text={onShow} />
        </div>
      )}
    </div>
  );
}

function useScrollToNews(news: readonly (string | null | undefined)[], isOwnPage: boolean): void {
  const shown = useRef(news);
  useEffect(() => {
    if (isOwnPage && news.some((each) => each && !shown.current.includes(each))) scrollTo({ top: 0 });
    shown.current = news;
  });
}

function Rolled({
  roll,
  since,
}: {
  readonly roll: OwnRoll;
  readonly since: readonly string[];
}): ReactElement {
  const { label, sides, face, total, passed } = roll;
  return (
    <section className="panel own-roll" aria-label="Your roll">
      <span className="die" title={`d${sides}`}>
        {face}
      </span>
      <div>
        <h2>
          {label}
          {total !== undefined && `: ${total}`}
          {passed !== undefined && (
            <span className={passed ? "relief" : "harm"}> · {passed ? "passed" : "failed"}</span>
          )}
        </h2>
        <p className="muted">{since.join(" ") || `Your d${sides}.`}</p>
      </div>
    </section>
  );
}
