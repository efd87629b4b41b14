import { type ReactElement, useState } from "react";
import { counted, listed, type RandomTable } from "../../../engine/index.js";
import type { Proposal } from "../../../formats/proposal.js";
import { faultsOf } from "../../../games/common/tables/inserts.js";
import { tableNamed } from "../../../games/common/tables/shelf.js";
import { useTable } from "../../gm/table.js";
import { useFetched } from "../../net/useFetched.js";
import { Button } from "../../ui/Button.js";
import { Form } from "../../ui/Form.js";
import { keyed } from "../../ui/keyed.js";
import { Problem } from "../../ui/Problem.js";
import { draftOf, finished, type TableDraft } from "../tables/draft.js";
import { TableEditor } from "../tables/TableEditor.js";
import { Creatures } from "./Creatures.js";

interface ReviewProps {
  readonly proposal: Proposal;
  onDone(): void;
}

/** What was read, for the GM to correct and store. */
export function Review({ proposal, onDone }: ReviewProps): ReactElement {
  const { api, change } = useTable();
  const kept = useFetched(proposal.tables.length ? () => api.tables.$get() : null).data;
  const [creatures, setCreatures] = useState(proposal.creatures);
  const [tables, setTables] = useState(
    proposal.tables.map((read) => ({ read, draft: draftOf(read), wanted: true, edited: false })),
  );
  const [problem, setProblem] = useState<Error>();
  const isAlone = tables.length === 1 && !creatures.length;
  // The editor names a table's gaps as they are now, so the file's own would only go stale beside them.
  const restated = tables
    .filter(({ edited }) => isAlone || edited)
    .flatMap(({ read }) =>
      faultsOf(read, (name) => Boolean(tableNamed(proposal.tables, name))).map(
        (fault) => `${read.name}: ${fault}`,
      ),
    );
  const warnings = proposal.warnings.filter((warning) => !restated.includes(warning));
  const chosenCreatures = creatures.filter(({ use }) => use !== "skip");
  const chosenTables = tables.filter(({ wanted }) => wanted);
  const store = async (): Promise<void> =>
    change(() =>
      api.import.$post({
        json: {
          creatures: chosenCreatures.map(({ uses: _, ...creature }) => creature),
          tables: chosenTables.map(({ draft }) => finished(draft)),
        },
      }),
    );
  const contents = [
    ...(chosenCreatures.length > 1
      ? [counted(chosenCreatures.length, "character")]
      : chosenCreatures.map(({ name }) => name)),
    ...(chosenTables.length ? [counted(chosenTables.length, "table")] : []),
  ];
  return (
    <Form className="stack grow" aria-label="What was read" onSend={() => store().then(onDone, setProblem)}>
      <div role="status">
        <h3>Read as {proposal.kind}</h3>
      </div>
      <ul className="plain warnings">
        {keyed(warnings, String).map(([key, warning]) => (
          <li key={key}>{warning}</li>
        ))}
      </ul>
      {creatures.length > 0 && (
        <Creatures fields={proposal.fields} creatures={creatures} onChange={setCreatures} />
      )}
      {tables.map((table, index) => (
        <ReadTable
          key={table.read.name}
          {...table}
          isAlone={isAlone}
          others={[
            ...proposal.tables.filter((each) => each !== table.read),
            ...(kept?.own ?? []),
            ...(kept?.builtIn ?? []),
          ]}
          onChange={(changes) => setTables(tables.with(index, { ...table, ...changes }))}
        />
      ))}
      <div className="dialog-buttons">
        <div className="grow">
          {problem ? (
            <Problem error={problem} />
          ) : (
            <p className="muted small">Correct anything first. One undo takes it all back.</p>
          )}
        </div>
        <Button type="submit" look="primary" disabled={!contents.length}>
          Import {listed(contents)}
        </Button>
      </div>
    </Form>
  );
}

interface ReadTableProps {
  readonly draft: TableDraft;
  readonly wanted: boolean;
  readonly isAlone: boolean;
  readonly others: readonly RandomTable[];
  onChange(changes: { draft?: TableDraft; wanted?: boolean; edited?: boolean }): void;
}

/** A pack may hold hundreds of tables, so each is a line until it is opened. */
function ReadTable({ draft, wanted, isAlone, others, onChange }: ReadTableProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const editor = (
    <TableEditor draft={draft} others={others} onChange={(next) => onChange({ draft: next, edited: true })} />
  );
  if (isAlone) return editor;
  return (
    <div className="panel stack read-table">
      <div className="row">
        <label className="flag grow">
          <input type="checkbox" checked={wanted} onChange={() => onChange({ wanted: !wanted })} />
          {draft.name}
          <span className="muted">
            {draft.formula} · {counted(draft.rows.length, "row")}
          </span>
        </label>
        <Button small aria-expanded={isOpen} label={`Rows of ${draft.name}`} onClick={() => setOpen(!isOpen)}>
          Rows
        </Button>
      </div>
      {isOpen && editor}
    </div>
  );
}
