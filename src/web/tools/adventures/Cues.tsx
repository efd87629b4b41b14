import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { asDuration, spelledOut } from "../../../engine/duration.js";
import type { TimetablePicture } from "../../../games/common/adventures/timetable.js";
import { Fields } from "../../forms/FieldInput.js";
import { fieldsOf } from "../../forms/fields.js";
import type { FormProps, PanelProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { useKeys } from "../../gm/useKeys.js";
import { Button } from "../../ui/Button.js";

/** The GM's own events at which time has stopped. */
export function DueCues({ picture }: PanelProps<TimetablePicture>): ReactElement {
  const { view, run, openForm } = useTable();
  const [first] = picture.due;
  const play = (event: string): void => run({ do: "timetable.play", event });
  const goOn = (): void => run({ do: "wait", for: asDuration(picture.early) });
  const next = first ? () => play(first.id) : picture.early > 0 && goOn;
  useKeys(next && !view.pending ? { "Shift+g": next } : {});
  return (
    <>
      {picture.due.map(({ id, text, plays, repeats }) => (
        <section key={id} className="due-cue panel row no-print" aria-label={`Due now: ${text}`}>
          <div className="grow" role="status">
            <p className="eyebrow">Due now{plays && ` · plays “${plays}”`}</p>
            <h2>{text}</h2>
          </div>
          <fieldset className="row" disabled={view.pending !== null}>
            <Button
              look="primary"
              icon={Play}
              title="Play it"
              shortcut={id === first?.id ? "Shift+G" : undefined}
              onClick={() => play(id)}
            >
              Play it
            </Button>
            <Button onClick={() => openForm({ do: "timetable.put-off", event: text })}>Put it off</Button>
            <Button
              title={repeats ? "It will not come round again" : undefined}
              onClick={() => run({ do: "timetable.drop", event: id })}
            >
              Drop it
            </Button>
          </fieldset>
        </section>
      ))}
      {picture.early > 0 && !picture.due.length && (
        <p className="row no-print">
          <span className="muted">Time stopped {spelledOut(picture.early)} early.</span>
          <Button
            small
            title="Sleepers sleep on"
            disabled={view.pending !== null}
            shortcut="Shift+G"
            onClick={goOn}
          >
            Let the rest pass
          </Button>
        </p>
      )}
    </>
  );
}

/** Steps of its own are written in a scene, where there is room for them. */
export function CueForm({ form }: FormProps<"timetable.add">): ReactElement {
  const fields = fieldsOf(useTable().view, "timetable.add")
    .filter((field) => field.name !== "happens" && !("options" in field && !field.options.length))
    .map((field) => ({ ...field, rare: false, help: undefined }));
  return (
    <div className="cue-form">
      <Fields fields={fields} values={form.values} onChange={form.set} />
    </div>
  );
}
