import { FileUp, Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { RandomTable } from "../../../engine/index.js";
import { useDraftNames } from "../../forms/useDraft.js";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { useFetched } from "../../net/useFetched.js";
import { Button } from "../../ui/Button.js";
import { Problem } from "../../ui/Problem.js";
import { BuiltInTable } from "./BuiltInTable.js";
import { OwnTable } from "./OwnTable.js";
import { Rolling } from "./Rolling.js";
import "./tables.css";

/** The name under which a table is kept until its first save. */
const UNSAVED = "";

export default function Tables({ subject, onClose }: ToolProps): ReactElement {
  const { view, api, openTool } = useTable();
  const { data: tables, error } = useFetched(() => api.tables.$get(), view.position);
  const drafts = useDraftNames("table");
  const [chosen, choose] = useState(subject ?? drafts.at(-1));
  if (!tables) return <Problem error={error} />;

  const name = chosen ?? tables.own[0]?.name ?? UNSAVED;
  const own = tables.own.find((each) => each.name === name);
  const builtIn = own ? undefined : tables.builtIn.find((each) => each.name === name);
  const rolling = <Rolling table={name} onRealDice={onClose} />;
  const shelf = (title: string, listed: readonly RandomTable[]): ReactElement | false =>
    listed.length > 0 && (
      <div>
        <h3 className="eyebrow">{title}</h3>
        {listed.map((table) => (
          <button
            key={table.name}
            type="button"
            aria-current={table.name === name}
            onClick={() => choose(table.name)}
          >
            <span className="grow">{table.name}</span>
            <span className="muted small">{drafts.includes(table.name) ? "unsaved" : table.formula}</span>
          </button>
        ))}
      </div>
    );
  return (
    <div className="tables">
      <nav className="stack" aria-label="Tables">
        <div className="row">
          <Button icon={Plus} onClick={() => choose(UNSAVED)}>
            New table
          </Button>
          <Button
            icon={FileUp}
            title="Paste a table, or bring one from a file"
            onClick={() => openTool("import")}
          >
            Import
          </Button>
        </div>
        {shelf("Your own", tables.own)}
        {shelf("Built in", tables.builtIn)}
      </nav>
      {builtIn ? (
        <BuiltInTable key={name} table={builtIn} rolling={rolling} />
      ) : (
        <OwnTable
          key={name}
          saved={own}
          others={[...tables.own, ...tables.builtIn].filter((each) => each !== own)}
          rolling={rolling}
          onDone={choose}
        />
      )}
    </div>
  );
}
