import { Pencil, Plus, Smartphone } from "lucide-react";
import type { ReactElement } from "react";
import { titleOf } from "../../engine/words.js";
import type { CharacterView } from "../../views/gm.js";
import { CARDS } from "../games/cards.js";
import { QuickOnes } from "../games/own/QuickOnes.js";
import { Pictures } from "../games/Pictures.js";
import { Button } from "../ui/Button.js";
import { Stats } from "../ui/Stats.js";
import { Notes } from "./Notes.js";
import { Prose } from "./Prose.js";
import { toolsIn } from "./ToolDialog.js";
import { useTable } from "./table.js";
import { useKeys } from "./useKeys.js";
import "./party.css";

export function Party(): ReactElement {
  const { view, selected, select, openForm, openTool } = useTable();
  const toggle = (name: string): void =>
    select(selected.includes(name) ? selected.filter((other) => other !== name) : [...selected, name]);
  const add = (): void => openForm({ do: "character.add" });
  useKeys({
    ...Object.fromEntries(
      view.characters.slice(0, 9).map(({ name }, index) => [index + 1, () => toggle(name)]),
    ),
    0: () => select([]),
    a: add,
  });
  const isSplit = new Set(view.characters.filter(({ inPlay }) => inPlay).map(({ place }) => place)).size > 1;
  return (
    <section className="party" aria-labelledby="party">
      <div className="column-title">
        <h2 id="party" className="eyebrow">
          Party
        </h2>
        {selected.length > 0 && (
          <Button
            small
            look="ghost"
            title="Actions are for everyone again"
            shortcut="0"
            onClick={() => select([])}
          >
            Untick all
          </Button>
        )}
      </div>
      {view.characters.length === 0 && (
        <p className="muted">Nobody is here yet. Add a character: a name is enough to begin.</p>
      )}
      {view.characters.map((character, index) => (
        <Card
          key={character.id}
          character={character}
          number={index + 1}
          showPlace={isSplit}
          onToggle={() => toggle(character.name)}
        />
      ))}
      <div className="row no-print">
        <Button
          small
          icon={Plus}
          look={view.characters.length ? "ghost" : "primary"}
          title="Add a character"
          shortcut="A"
          onClick={add}
        >
          Add a character
        </Button>
        {toolsIn(view)
          .filter(({ addsCharacters }) => addsCharacters)
          .map(({ id, label, help, icon }) => (
            <Button key={id} small look="ghost" icon={icon} title={help} onClick={() => openTool(id)}>
              {label}
            </Button>
          ))}
      </div>
    </section>
  );
}

interface CardProps {
  readonly character: CharacterView;
  readonly number: number;
  readonly showPlace: boolean;
  onToggle(): void;
}

function Card({ character, number, showPlace, onToggle }: CardProps): ReactElement {
  const { view, selected, run, openForm } = useTable();
  const { id, name, status, inPlay, place } = character;
  return (
    <article className={`card ${inPlay ? "" : "out-of-play"}`} aria-label={name}>
      <div className="card-title">
        <label title={number < 10 ? `Choose ${name} for actions (${number})` : undefined}>
          <input type="checkbox" className="no-print" checked={selected.includes(name)} onChange={onToggle} />
          <span className="name">{name}</span>
        </label>
        {view.online.includes(id) && (
          <Smartphone className="online" role="img" aria-label="Phone connected" />
        )}
        {status !== "active" && (
          <span className="tag harm">{status === "npc" ? "NPC" : titleOf(status)}</span>
        )}
        {inPlay && <QuickOnes name={name} />}
        <Button
          small
          look="ghost"
          className="no-print"
          icon={Pencil}
          label={`Edit ${name}`}
          onClick={() => openForm({ do: "character.edit", who: name })}
        />
      </div>
      {showPlace && <p className="muted small">{place ? `In ${place}` : "Elsewhere"}</p>}
      <Pictures pictures={character.pictures} by={CARDS} props={{ name, run, openForm }} />
      <Stats stats={character.stats} />
      <Notes notes={character.notes} />
      {typeof character.entry.gmNotes === "string" && (
        <details className="no-print">
          <summary className="muted small">Your notes</summary>
          <Prose text={character.entry.gmNotes} isNotes />
        </details>
      )}
    </article>
  );
}
