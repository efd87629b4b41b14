import { FileImage, StickyNote, User } from "lucide-react";
import { createElement, type ReactElement } from "react";
import { listed } from "../../../engine/words.js";
import type { PageHeading } from "../../../views/pages.js";
import { useTable } from "../../gm/table.js";

const ICONS = { person: User, handout: FileImage, note: StickyNote };

interface PageLineProps {
  readonly page: PageHeading;
  readonly isCurrent?: boolean;
  onOpen(): void;
}

/** A page in a list. A clue's box ticks it as found by the ticked characters, or else by the party. */
export function PageLine({
  page: { id, title, kind, foundBy, shownTo },
  isCurrent,
  onOpen,
}: PageLineProps): ReactElement {
  const { run, selected } = useTable();
  const tick = (): void =>
    run(foundBy ? { do: "clue.untick", page: id } : { do: "clue.find", page: id, who: selected });
  const remarks = [foundBy?.length && `found by ${listed(foundBy)}`, shownTo.length && "shown"].filter(
    Boolean,
  );
  return (
    <li className="page-line">
      {kind === "clue" ? (
        <input type="checkbox" aria-label={`Found: ${title}`} checked={foundBy !== null} onChange={tick} />
      ) : (
        createElement(ICONS[kind], { role: "img", "aria-label": kind })
      )}
      <button type="button" aria-current={isCurrent} onClick={onOpen}>
        {title} {remarks.length > 0 && <span className="muted small">{remarks.join(" · ")}</span>}
      </button>
    </li>
  );
}
