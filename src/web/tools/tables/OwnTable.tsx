import { Trash2 } from "lucide-react";
import { type ReactElement, type SubmitEvent, useState } from "react";
import type { RandomTable } from "../../../engine/index.js";
import { tableNamed } from "../../../games/common/tables/shelf.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";
import { type Draft, finished } from "./draft.js";
import { TableEditor } from "./TableEditor.js";

interface OwnTableProps {
  /** Absent for a new table. */
  readonly saved?: RandomTable;
  readonly draft: Draft;
  readonly isChanged: boolean;
  readonly others: readonly RandomTable[];
  readonly rolling: ReactElement;
  onChange(draft: Draft): void;
  /** It has been saved under this name, or removed. */
  onDone(name?: string): void;
}

export function OwnTable({
  saved,
  draft,
  isChanged,
  others,
  rolling,
  onChange,
  onDone,
}: OwnTableProps): ReactElement {
  const { act } = useTable();
  const [problem, setProblem] = useState<Error>();
  const save = async (): Promise<void> => {
    const table = finished(draft);
    await act({ do: "table.save", ...table, replaces: saved?.name }, false);
    setProblem(undefined);
    onDone(table.name);
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    save().catch(setProblem);
  };
  const remove = (table: string): void =>
    void act({ do: "table.remove", table }, false).then(() => onDone(), setProblem);
  const namesake = tableNamed(others, draft.name);
  return (
    <form className="table-page" aria-label={saved?.name ?? "New table"} onSubmit={submit}>
      <div className="table-scroll">
        <TableEditor draft={draft} others={others} onChange={onChange} />
      </div>
      <Problem error={problem} />
      <div className="table-foot">
        {saved && !isChanged ? rolling : <span className="grow" />}
        {saved && (
          <Button look="ghost" icon={Trash2} label="Remove this table" onClick={() => remove(saved.name)} />
        )}
        {saved && isChanged && <Button onClick={() => onDone(saved.name)}>Discard changes</Button>}
        <Button type="submit" look="primary" disabled={!isChanged}>
          {namesake && isChanged ? `Save in place of “${namesake.name}”` : "Save"}
        </Button>
      </div>
    </form>
  );
}
