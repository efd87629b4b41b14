import { Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { RandomTable } from "../../../engine/index.js";
import { tableNamed } from "../../../games/common/tables/shelf.js";
import { DraftNotice } from "../../forms/DraftNotice.js";
import { useDraft } from "../../forms/useDraft.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Form } from "../../ui/Form.js";
import { Problem } from "../../ui/Problem.js";
import { draftOf, finished, NEW_TABLE } from "./draft.js";
import { TableEditor } from "./TableEditor.js";

interface OwnTableProps {
  /** Absent for a new table. */
  readonly saved?: RandomTable;
  readonly others: readonly RandomTable[];
  readonly rolling: ReactElement;
  /** It has been saved under this name, or removed. */
  onDone(name?: string): void;
}

export function OwnTable({ saved, others, rolling, onDone }: OwnTableProps): ReactElement {
  const { act } = useTable();
  const draft = useDraft("table", saved?.name ?? "", saved ? draftOf(saved) : NEW_TABLE);
  const { isChanged } = draft;
  const namesake = tableNamed(others, draft.value.name);
  const [problem, setProblem] = useState<Error>();
  const save = async (): Promise<void> => {
    const table = finished(draft.value);
    if (
      namesake &&
      !confirm(`There is already a table called “${namesake.name}”. Put this one in its place?`)
    )
      return;
    await act({ do: "table.save", ...table, replaces: saved?.name }, false);
    draft.forget();
    setProblem(undefined);
    onDone(table.name);
  };
  const remove = (table: string): void =>
    void act({ do: "table.remove", table }, false).then(() => onDone(), setProblem);
  return (
    <Form
      className="table-page"
      aria-label={saved?.name ?? "New table"}
      onSend={() => save().catch(setProblem)}
    >
      <div className="table-scroll">
        <TableEditor draft={draft.value} others={others} onChange={draft.edit} />
      </div>
      <Problem error={problem} />
      <div className="table-foot">
        {saved && !isChanged ? rolling : <span className="grow" />}
        {saved && (
          <Button look="ghost" icon={Trash2} label="Remove this table" onClick={() => remove(saved.name)} />
        )}
        <DraftNotice draft={draft} />
        <Button type="submit" look="primary" disabled={!isChanged}>
          {namesake && isChanged ? `Save in place of “${namesake.name}”` : "Save"}
        </Button>
      </div>
    </Form>
  );
}
