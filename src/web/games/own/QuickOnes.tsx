import { Tag, Tally5 } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";

/** On a card, the two ways to put something of the GM's own there at once. */
export function QuickOnes({ name }: { readonly name: string }): ReactElement {
  const { openForm } = useTable();
  const look = { small: true, look: "ghost", className: "no-print quick-one" } as const;
  return (
    <>
      <Button
        {...look}
        icon={Tally5}
        label={`Add a counter to ${name}`}
        onClick={() => openForm({ do: "quick.counter", who: name })}
      />
      <Button
        {...look}
        icon={Tag}
        label={`Add a condition to ${name}`}
        onClick={() => openForm({ do: "quick.condition", who: name })}
      />
    </>
  );
}
