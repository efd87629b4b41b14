import { Tv } from "lucide-react";
import type { ReactElement } from "react";
import { unlinked } from "../../../games/common/pages/links.js";
import { Prose } from "../../gm/Prose.js";
import { useTable } from "../../gm/table.js";
import { Button } from "../../ui/Button.js";

/** A scene's words, which one click puts on the shared screen and the phones. */
export function ReadAloud({ text }: { readonly text: string }): ReactElement {
  const { view, run } = useTable();
  const words = unlinked(text).trim();
  const isShown = view.pictures.players.onShow === words;
  return (
    <div className="read-aloud">
      <Prose text={text} />
      <Button
        small
        look="ghost"
        icon={Tv}
        aria-pressed={isShown}
        label={isShown ? "Take these words off the shared screen" : "Show these words to all"}
        onClick={() => run({ do: "show", text: isShown ? undefined : words })}
      />
    </div>
  );
}
