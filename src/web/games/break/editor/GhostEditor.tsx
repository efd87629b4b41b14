import { ArrowUp, Plus, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { FieldDescription } from "../../../../engine/input/field.js";
import { Fields } from "../../../forms/FieldInput.js";
import { fieldsNamed, fieldsOf } from "../../../forms/fields.js";
import { useDraft } from "../../../forms/useDraft.js";
import { asList, asValues, changesTo, startingValues, type Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import { EditorFoot } from "../../../tools/EditorFoot.js";
import { Button } from "../../../ui/Button.js";
import { Form } from "../../../ui/Form.js";
import { moved } from "../../../ui/moved.js";
import type { ToolProps } from "../../screens.js";
import { type OpenSite, useSite } from "./useSite.js";
import "./editor.css";

type FieldList = readonly FieldDescription[];

/** The fields of a group, or of each item in a list of groups. */
function fieldsIn(fields: FieldList, name: string): FieldList {
  const field = fields.find((each) => each.name === name);
  const group = field?.kind === "list" ? field.item : field;
  return group?.kind === "group" ? group.fields : [];
}

/** None is tucked away: this is the place to see them. */
function only(fields: FieldList, ...names: string[]): FieldList {
  return fieldsNamed(fields, names).map((field) => ({ ...field, rare: false }));
}

export default function GhostEditor({ subject, onClose }: ToolProps): ReactElement | undefined {
  const open = useSite(subject);
  return open && <GhostForm {...open} onClose={onClose} />;
}

function GhostForm({ id, place, site, onClose }: OpenSite & Pick<ToolProps, "onClose">): ReactElement {
  const { view, act } = useTable();
  const draft = useDraft<Record<"ghost" | "haunt", Values>>("ghost", id, {
    ghost: site.ghost,
    haunt: site.haunt,
  });
  const { ghost, haunt } = draft.value;
  const setGhost = (next: Values): void => draft.edit({ ghost: next, haunt });
  const setHaunt = (next: Values): void => draft.edit({ ghost, haunt: next });
  const [error, setError] = useState<Error>();
  const hauntFields = fieldsIn(fieldsOf(view, "place.add"), "haunted");
  const ghostFields = fieldsIn(hauntFields, "ghost");
  const adversaryFields = fieldsIn(ghostFields, "adversary");
  const options = site.points.map(({ name }) => ({ id: name, label: name }));
  const taskFields = fieldsIn(ghostFields, "tasks").map((field): FieldDescription => {
    const plain = { ...field, help: undefined };
    const isOnMap = field.name === "point" && options.length > 0;
    return isOnMap ? { ...plain, kind: "choice", options, many: false, varies: true } : plain;
  });
  const about = (...names: string[]): ReactElement => (
    <Fields fields={only(ghostFields, ...names)} values={ghost} onChange={setGhost} />
  );
  const howItHaunts = (...names: string[]): ReactElement => (
    <Fields fields={only(hauntFields, ...names)} values={haunt} onChange={setHaunt} />
  );
  const rows = (name: string, noun: string, fields: FieldList): ReactElement => (
    <Rows
      noun={noun}
      fields={fields}
      rows={asList(ghost[name]).map(asValues)}
      onChange={(changed) => setGhost({ ...ghost, [name]: changed })}
    />
  );
  const save = async (): Promise<void> => {
    await act({ ...changesTo(site.haunt, haunt, hauntFields), do: "site.edit", place, ghost });
    draft.forget();
  };
  return (
    <Form className="stack ghost-editor" onSend={() => save().then(onClose, setError)}>
      <Section title="The ghost">{about("name", "themes", "tether")}</Section>
      <Section title="Its rite">
        {about("rite")}
        {rows("tasks", "task", taskFields)}
      </Section>
      <Section title="Its end">
        {about("manifests", "appearance")}
        {ghost.manifests === "fights" && (
          <Fields
            fields={adversaryFields}
            values={{ ...startingValues(adversaryFields), ...asValues(ghost.adversary) }}
            onChange={(adversary) => setGhost({ ...ghost, adversary })}
          />
        )}
      </Section>
      <Section title="Its hauntings">
        {howItHaunts("state")}
        {howItHaunts("throwsTo", "difficulty")}
        <div className="charts">{howItHaunts("encounters", "jinxes", "injuries", "omens")}</div>
        <p className="muted small">
          These are your own tables, written or imported under Tools. With none, you are told when a result is
          due.
        </p>
      </Section>
      <Section title="Its omens">
        <p className="muted small">Half of all hauntings are harmless. These are read out in turn.</p>
        {rows("omens", "omen", fieldsIn(ghostFields, "omens"))}
      </Section>
      <EditorFoot draft={draft} problem={error}>
        <Button look="primary" type="submit">
          Save
        </Button>
      </EditorFoot>
    </Form>
  );
}

function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className="entry-section">
      <h3>{title}</h3>
      <div className="stack">{children}</div>
    </div>
  );
}

interface RowsProps {
  readonly noun: string;
  readonly fields: FieldList;
  readonly rows: readonly Values[];
  onChange(rows: readonly Values[]): void;
}

function Rows({ noun, fields, rows, onChange }: RowsProps): ReactElement {
  return (
    <div className={`stack ${noun}-rows`}>
      {[...rows.entries()].map(([index, row]) => (
        <fieldset key={index} className="ghost-row" aria-label={`${noun} ${index + 1}`}>
          <Fields fields={fields} values={row} onChange={(changed) => onChange(rows.with(index, changed))} />
          <Button
            look="ghost"
            icon={ArrowUp}
            label={`Move ${noun} ${index + 1} up`}
            disabled={index === 0}
            onClick={() => onChange(moved(rows, index, index - 1))}
          />
          <Button
            look="ghost"
            icon={X}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div>
        <Button small icon={Plus} onClick={() => onChange([...rows, startingValues(fields)])}>
          Add {noun}
        </Button>
      </div>
    </div>
  );
}
