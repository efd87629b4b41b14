import { Pencil, Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../../gm/table.js";
import type { KnownStep } from "../../../rules/steps.js";
import { unchecked } from "../../../rules/steps.js";
import { Button } from "../../../ui/Button.js";
import type { ToolProps } from "../../screens.js";

export default function Entities({ onClose }: ToolProps): ReactElement {
  const { view, run, openForm } = useTable();
  const entities = view.pictures["true20.rituals"]?.entities ?? [];
  const leaveFor = (send: (step: KnownStep) => void, step: KnownStep) => (): void => {
    onClose();
    send(step);
  };
  return (
    <div className="stack">
      <div className="row">
        <p className="grow muted">
          {entities.length
            ? "What rituals, iron and salt can be used against. Players see none of this."
            : "Nothing walks here yet. A name, a level and a Will save are enough for a séance or an exorcism."}
        </p>
        <Button look="primary" icon={Plus} onClick={leaveFor(openForm, { do: "entity.describe" })}>
          Describe one
        </Button>
      </div>
      {entities.map(({ name, summary, whereabouts, buttons, edit }) => (
        <section key={name} className="dossier" aria-label={name}>
          <div className="row">
            <h3 className="grow">{name}</h3>
            <Button
              small
              look="ghost"
              icon={Pencil}
              label={`Edit ${name}`}
              onClick={leaveFor(openForm, unchecked({ ...edit, replaces: name }))}
            />
            <Button
              small
              look="ghost"
              icon={Trash2}
              label={`Destroy ${name}`}
              onClick={() => run({ do: "entity.remove", entity: name })}
            />
          </div>
          <p className="small">
            <span className="muted">{summary}</span> {whereabouts}
          </p>
          <div className="row">
            {buttons.map(({ label, step }) => (
              <Button key={label} small onClick={leaveFor(run, unchecked(step))}>
                {label}
              </Button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
