import { Tv } from "lucide-react";
import type { ReactElement } from "react";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";

/** A scene's words, which one click puts on the shared screen and the phones. */
export function ReadAloud({ text }: { readonly text: string }): ReactElement {
  const { view, run } = useTable();
  const isShown = view.pictures.players.onShow === text.trim();
  return (
    <div className="read-aloud">
      <p className="aloud">{text}</p>
      <Button
        small
        look="ghost"
        icon={Tv}
        aria-pressed={isShown}
        label={isShown ? "Take these words off the shared screen" : "Show these words to all"}
        onClick={() => run({ do: "show", text: isShown ? undefined : text })}
      />
    </div>
  );
}
