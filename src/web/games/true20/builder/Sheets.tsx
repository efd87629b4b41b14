import { Printer } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTable } from "../../../gm/table.js";
import { Button } from "../../../ui/Button.js";
import { Chips } from "../../../ui/Chips.js";
import type { ToolProps } from "../../screens.js";
import { Sheet } from "./Sheet.js";

export default function Sheets({ subject }: ToolProps): ReactElement {
  const { view, selected, openTool } = useTable();
  const names = view.characters.map(({ name }) => name);
  const [chosen, choose] = useState(subject ? [subject] : selected.length ? selected : names);
  if (!names.length) {
    return (
      <div className="row">
        <p className="grow muted">There is no hero to write out yet.</p>
        <Button look="primary" onClick={() => openTool("hero-builder")}>
          Build one
        </Button>
      </div>
    );
  }
  return (
    <>
      <div className="row no-print">
        <fieldset className="grow" aria-label="Whose sheets">
          <Chips options={names.map((id) => ({ id, label: id }))} chosen={chosen} onChange={choose} />
        </fieldset>
        <Button look="primary" icon={Printer} disabled={!chosen.length} onClick={() => window.print()}>
          Print
        </Button>
      </div>
      {view.characters
        .filter(({ name }) => chosen.includes(name))
        .map(
          ({ id, name, pictures: { "true20.builder": paper } }) =>
            paper && <Sheet key={id} name={name} campaign={view.settings.name} paper={paper} />,
        )}
    </>
  );
}
