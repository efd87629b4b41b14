import { RotateCcw } from "lucide-react";
import { type ReactElement, useState } from "react";
import { titleOf } from "../../../../engine/words.js";
import { Fields } from "../../../forms/FieldInput.js";
import { startingValues, type Values } from "../../../forms/values.js";
import { Button } from "../../../ui/Button.js";
import { keyed } from "../../../ui/keyed.js";
import { Problem } from "../../../ui/Problem.js";
import { Stats } from "../../../ui/Stats.js";
import { Track } from "../Track.js";
import { Endurance } from "./Endurance.js";
import type { Trying } from "./useTrial.js";

/** The card as it will look, a way to play on it, and how long it would last. */
export function TryIt({ trial }: { readonly trial: Trying }): ReactElement {
  const { view, fault } = trial;
  const [chosen, choose] = useState<string>();
  const [typed, setTyped] = useState<Readonly<Record<string, Values>>>({});
  // With no action of its own, a set is most likely moved by the night.
  const usual = view?.actions.find(({ id }) => !id.startsWith("own."));
  const action = view?.actions.find(({ id }) => id === chosen) ?? usual;
  if (!view || !action) {
    return (
      <aside className="try-it muted small" aria-label="Try it">
        The card will show here, for you to try the rules on.
      </aside>
    );
  }
  const inputs = { ...startingValues(action.fields), ...typed[action.id] };
  const step = { ...inputs, do: action.id };
  return (
    <aside className="try-it stack" aria-label="Try it" data-stale={Boolean(fault)}>
      <article className="card" aria-label="The card">
        <div className="card-title">
          <span className="name grow">{view.name}</span>
          {view.status !== "active" && <span className="tag harm">{titleOf(view.status)}</span>}
          <span className="muted small">{view.clock}</span>
        </div>
        {view.tracks.map((picture) => (
          <Track key={picture.name} picture={picture} />
        ))}
        <Stats stats={view.stats} />
        {keyed(view.notes, ({ title }) => title).map(([key, { title, text }]) => (
          <p key={key} className="small">
            <b>{title}.</b> {text}
          </p>
        ))}
      </article>
      {view.fields.length > 0 && (
        <details>
          <summary className="muted small">Starting numbers</summary>
          <Fields
            fields={view.fields}
            values={{ ...startingValues(view.fields), ...trial.asked.values }}
            onChange={trial.setValues}
          />
        </details>
      )}
      <div className="row">
        <select
          className="grow"
          aria-label="What to try"
          value={action.id}
          onChange={({ target }) => choose(target.value)}
        >
          {view.actions.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <Button repeats disabled={Boolean(fault)} onClick={() => trial.play(step)}>
          Try it
        </Button>
        <Button
          look="ghost"
          icon={RotateCcw}
          label="Start again"
          disabled={!trial.played}
          onClick={trial.restart}
        />
      </div>
      <Fields
        fields={action.fields}
        values={inputs}
        onChange={(values) => setTyped({ ...typed, [action.id]: values })}
      />
      <Problem error={trial.problem} />
      <div className="small" role="status">
        {keyed(view.journal.slice(-12), (line) => line).map(([key, line]) => (
          <p key={key}>{line}</p>
        ))}
      </div>
      {!fault && view.breaks.length > 0 && <Endurance asked={trial.asked} step={step} breaks={view.breaks} />}
    </aside>
  );
}
