import { Dices, FileDown } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";

interface RollingProps {
  readonly table: string;
  /** Real dice are asked for on the GM's screen, which this dialog covers. */
  onRealDice(): void;
}

/** Rolls on a table, and shows what the journal says of it. */
export function Rolling({ table, onRealDice }: RollingProps): ReactElement {
  const { view, act, openTool } = useTable();
  const [outcome, setOutcome] = useState<true | Error>();
  const roll = (): void =>
    void act({ do: "table.roll", table }).then(
      view.settings.dice === "real" ? onRealDice : () => setOutcome(true),
      setOutcome,
    );
  const result = view.journal.entries[0]?.lines.at(-1)?.text.replace(`${table}: `, "");
  return (
    <>
      <Button icon={Dices} onClick={roll}>
        Roll
      </Button>
      <p className={`grow ${outcome === true ? "aloud" : "problem"}`} role="status">
        {outcome === true ? result : outcome?.message}
      </p>
      <Button
        look="ghost"
        icon={FileDown}
        label="Export this table"
        onClick={() => openTool("export", table)}
      />
    </>
  );
}
