import { BookOpen, Feather, History, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import type { PagesPicture } from "../../../games/common/pages/index.js";
import { useDraftNames } from "../../forms/useDraft.js";
import type { PanelProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { useKeys } from "../../gm/useKeys.js";
import { Button } from "../../ui/Button.js";
import { useUnfinishedPage } from "./drafts.js";
import { CLUES } from "./subjects.js";
import "./story-bar.css";

const UNSAVED = <span className="tag">unsaved draft</span>;

/** The ways into the GM's own story, over the stage. */
export function StoryBar({ picture: { clues, unfound } }: PanelProps<PagesPicture>): ReactElement {
  const { openTool } = useTable();
  const [unfinishedAdventures, unfinishedPage] = [useDraftNames("adventures"), useUnfinishedPage()];
  const keys = { w: () => openTool("prepare"), b: () => openTool("pages") };
  useKeys(keys);
  return (
    <nav className="story-bar row no-print" aria-label="Your story">
      <Button small look="ghost" icon={Feather} title="Write an adventure" shortcut="W" onClick={keys.w}>
        Write scenes {unfinishedAdventures.length > 0 && UNSAVED}
      </Button>
      <Button
        small
        look="ghost"
        icon={BookOpen}
        title="People, clues, handouts and notes"
        shortcut="B"
        onClick={keys.b}
      >
        Pages {unfinishedPage && UNSAVED}
      </Button>
      {clues > 0 && (
        <Button small look="ghost" icon={ListChecks} onClick={() => openTool("pages", CLUES)}>
          {unfound ? `Clues: ${unfound} of ${clues} unfound` : "Clues: all found"}
        </Button>
      )}
      <Button small look="ghost" icon={History} onClick={() => openTool("previously")}>
        Previously…
      </Button>
    </nav>
  );
}
