import { X } from "lucide-react";
import type { ReactElement } from "react";
import type { Option } from "../../../engine/input/field.js";
import type { Visibility } from "../../../engine/topics.js";
import { titleOf } from "../../../engine/words.js";
import type { Invitations } from "../../../views/live.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Segmented } from "../../ui/Segmented.js";

const VISIBILITIES: readonly Option<Visibility>[] = [
  { id: "open", label: "Open" },
  { id: "felt", label: "Felt" },
  { id: "hidden", label: "Hidden" },
];

interface SecrecyProps {
  readonly tracks: Invitations["tracks"];
  onChange(track: string, visibility: Visibility): void;
}

/** What the players may know, and what they have asked to be spared. */
export function Secrecy({ tracks, onChange }: SecrecyProps): ReactElement {
  const { view, run } = useTable();
  const { lines, veils } = view.pictures.players;
  return (
    <div className="stack secrecy">
      <h3>What players see</h3>
      <p className="muted small">
        Open shows the numbers. Felt shows only the effects. Hidden shows nothing, and no other number gives
        it away.
      </p>
      {tracks.map(({ id, label, visibility }) => (
        <div key={id} className="row">
          <span className="grow">{label}</span>
          <Segmented
            label={label}
            options={VISIBILITIES}
            value={visibility}
            onChange={(chosen) => onChange(id, chosen)}
          />
        </div>
      ))}
      <h3>Lines and veils</h3>
      <p className="muted small">
        Players add these from their phones, unnamed. You are warned before a result crosses a line.
      </p>
      {[...lines, ...veils].map((subject) => (
        <div key={subject} className="row">
          <span className="grow">{titleOf(subject)}</span>
          <span className="tag">{lines.includes(subject) ? "Line" : "Veil"}</span>
          <Button
            small
            look="ghost"
            icon={X}
            label={`Lift ${titleOf(subject)}`}
            onClick={() => run({ do: "boundary.set", subject, kind: "none" })}
          />
        </div>
      ))}
      {lines.length + veils.length === 0 && <p className="small">None so far.</p>}
    </div>
  );
}
