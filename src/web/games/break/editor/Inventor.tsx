import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import { freshSeed } from "../../../../engine/dice/seeded.js";
import { listed, titleOf } from "../../../../engine/words.js";
import type { Invention } from "../../../../games/break/site/invent/index.js";
import { Fields } from "../../../forms/FieldInput.js";
import { fieldsOf } from "../../../forms/fields.js";
import { usePreview } from "../../../forms/useActionForm.js";
import { startingValues } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Form } from "../../../ui/Form.js";
import { Problem } from "../../../ui/Problem.js";
import type { ToolProps } from "../../screens.js";
import { Badges } from "../map/Badges.js";
import { Pin, PointMap } from "../map/PointMap.js";
import { Facts } from "../site/Facts.js";
import { Omens } from "../site/Omens.js";
import "./editor.css";

function anySeed(): number {
  return Math.abs(freshSeed()) % 1_000_000;
}

export default function Inventor({ onClose }: ToolProps): ReactElement {
  const { view, act } = useTable();
  const wanted = ["theme", "size", "manifests", ...(view.places.length ? ["place"] : [])];
  const fields = fieldsOf(view, "site.invent")
    .filter(({ name }) => wanted.includes(name))
    .map((field) => ({ ...field, help: undefined }));
  const [values, setValues] = useState(startingValues(fields));
  const [seed, setSeed] = useState(anySeed);
  const [error, setError] = useState<Error>();
  const step = { ...values, seed, do: "site.invent" } as const;
  const invention = usePreview(step)?.picture;
  const ousted = view.places.find(({ name }) => name === values.place)?.pictures.site?.ghost;
  const keep = async (): Promise<void> => {
    if (
      ousted &&
      !confirm(`${values.place} already has a ghost, ${ousted.name}. Replace it, with its rite and omens?`)
    )
      return;
    await act(step).then(onClose, setError);
  };
  return (
    <Form className="stack inventor" onSend={keep}>
      <Fields fields={fields} values={values} onChange={setValues} />
      <div className="grow">{invention && <Proposal invention={invention} isNew={!values.place} />}</div>
      <div className="dialog-buttons">
        <div className="grow">
          {error ? (
            <Problem error={error} />
          ) : (
            <p className="muted small">Once it is kept, you can edit all of it.</p>
          )}
        </div>
        <Button repeats icon={Dices} onClick={() => setSeed(anySeed())}>
          Another
        </Button>
        <Button look="primary" type="submit">
          Keep this one
        </Button>
      </div>
    </Form>
  );
}

function Proposal({
  invention,
  isNew,
}: {
  readonly invention: Invention;
  readonly isNew: boolean;
}): ReactElement {
  const { name, description, points, ghost, tags, crosses, throwsTo } = invention;
  const inWords = (subjects: readonly string[]): string => listed(subjects.map(titleOf)).toLowerCase();
  return (
    <div className="proposal">
      <div className="stack">
        <div>
          <h3 aria-live="polite">
            {name}, haunted by {ghost.name}
          </h3>
          {isNew && <p className="aloud muted">{description}</p>}
          {crosses.length > 0 && (
            <p className="problem">This crosses a line at your table: {inWords(crosses)}.</p>
          )}
        </div>
        {points.length > 0 && (
          <PointMap
            label={`Map of ${name}`}
            points={points}
            pin={(point) => (
              <Pin name={point.name} face={point.danger} visited>
                <Badges name={point.name} site={invention} />
              </Pin>
            )}
          />
        )}
        <Facts
          facts={{
            Tether: ghost.tether,
            Rite: ghost.tasks
              .map(({ task, point }, index) => `${index + 1}. ${task} (${point ?? "anywhere"})`)
              .join("\n"),
            [`It ${ghost.manifests}`]: ghost.appearance,
            Adversary: ghost.manifests === "fights" ? ghost.adversary?.entry : undefined,
            Temperament: `Its wave throws the party to the ${throwsTo}.`,
            "Touches on": inWords(tags),
          }}
        />
      </div>
      <div className="stack">
        <p className="eyebrow">Omens</p>
        <Omens omens={ghost.omens} />
      </div>
    </div>
  );
}
