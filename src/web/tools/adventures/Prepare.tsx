import { ChartSpline, CopyPlus, FileDown, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import { loosely } from "../../../engine/input/lookup.js";
import { DraftNotice } from "../../forms/DraftNotice.js";
import { useDraft, useDraftNames } from "../../forms/useDraft.js";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { upload } from "../../net/gm.js";
import type { RequestError } from "../../net/request.js";
import { Button } from "../../ui/Button.js";
import { FileButton, takingFiles } from "../../ui/FileButton.js";
import { Problem } from "../../ui/Problem.js";
import { saveExport } from "../export/files.js";
import { type AdventureDraft, BLANK_DRAFT, draftOf, saving } from "./draft.js";
import { inEditorsWords, sceneAt } from "./faults.js";
import { adventuresIn, useAdventure } from "./prepared.js";
import { Workbench } from "./Workbench.js";
import "./prepare.css";

/** The name under which an adventure is kept until its first save. */
const UNSAVED = "";
const FOLDED = "lychgate:forecast-folded";

export default function Prepare({ subject, onClose }: ToolProps): ReactElement {
  const { view, api, act } = useTable();
  const { adventures, onTable } = adventuresIn(view);
  const drafts = useDraftNames("adventures");
  const [chosen, choose] = useState(
    subject ?? drafts.at(-1) ?? onTable?.name ?? adventures[0]?.name ?? UNSAVED,
  );
  /** Counts turns to another adventure. A save under a new name is not one. */
  const [turns, setTurns] = useState(0);
  const [problem, setProblem] = useState<Error>();
  const savedAs = (wanted: string): { id: string; name: string } | undefined =>
    adventures.find((each) => loosely(each.name) === loosely(wanted));
  const heading = savedAs(chosen);
  const saved = useAdventure(heading?.id);
  const name = heading?.name ?? (drafts.includes(chosen) ? chosen : UNSAVED);
  // A draft outlasts its adventure, if the save was undone.
  const names = new Set([...adventures.map((each) => each.name), ...drafts, name]);
  const draft = useDraft("adventures", name, saved ? draftOf(saved, view.actions) : { ...BLANK_DRAFT, name });
  const isLoading = heading !== undefined && !saved;
  const isChanged = draft.isChanged && !isLoading;
  // What was on the bench stays there while the adventure is fetched again, as it is after each save.
  const bench = useRef<{ turns: number; draft: typeof draft.value; saved: typeof saved }>(undefined);
  if (!isLoading) bench.current = { turns, draft: draft.value, saved };
  const [isForecast, setForecast] = useState(() => !localStorage.getItem(FOLDED));
  const fold = (): void => {
    localStorage.setItem(FOLDED, isForecast ? "yes" : "");
    setForecast(!isForecast);
  };

  const attempt = (work: () => Promise<unknown>): void => {
    setProblem(undefined);
    work().catch(setProblem);
  };
  const turnTo = (other: string = UNSAVED): void => {
    choose(other);
    setTurns(turns + 1);
    setProblem(undefined);
  };
  const edit = (next: AdventureDraft): void => {
    if (!isLoading) draft.edit(next);
    setProblem(undefined);
  };
  const save = async (): Promise<string> => {
    if (!isChanged) return name;
    const step = saving(draft.value, saved, view.actions);
    await act(step).catch((refusal: RequestError) => {
      const index = sceneAt(refusal);
      throw index === undefined ? refusal : new Error(`Scene ${index + 1}: ${inEditorsWords(refusal)}`);
    });
    draft.forget();
    choose(String(step.name));
    return String(step.name);
  };
  const download = async (): Promise<string> => saveExport(api, "scenario", { adventure: await save() });
  const copy = async (): Promise<void> => {
    let copied = `${name} 2`;
    for (let n = 3; savedAs(copied); n++) copied = `${name} ${n}`;
    await act(saving({ ...draft.value, name: copied }, undefined, view.actions));
    turnTo(copied);
  };
  const remove = async (): Promise<void> => {
    await act({ do: "adventure.remove", adventure: name });
    turnTo(adventures.find((each) => each !== heading)?.name);
  };
  const toTable = async (): Promise<void> => {
    const isThere = !onTable || onTable.id === saved?.id;
    const adventure = await save();
    if (!isThere) await act({ do: "adventure.bring", adventure });
    onClose();
  };
  const open = (file: File): void => attempt(async () => turnTo((await upload(api.adventures, file)).name));

  return (
    <div className="prepare" {...takingFiles(open)}>
      <div className="row no-print">
        {(names.size > 1 || heading) && (
          <>
            <select aria-label="Adventure" value={name} onChange={({ target }) => turnTo(target.value)}>
              {[...names].map((each) => (
                <option key={each} value={each}>
                  {each || "A new adventure"}
                </option>
              ))}
            </select>
            <Button
              icon={Plus}
              title="Begin another adventure"
              disabled={name === UNSAVED}
              onClick={() => turnTo(UNSAVED)}
            >
              New
            </Button>
          </>
        )}
        <FileButton onFile={open}>Open a file</FileButton>
        <Button icon={FileDown} disabled={!saved && !isChanged} onClick={() => attempt(download)}>
          Save as a file
        </Button>
        {saved && (
          <>
            <Button look="ghost" icon={CopyPlus} label="Copy the adventure" onClick={() => attempt(copy)} />
            <Button
              look="ghost"
              icon={Trash2}
              label="Remove the adventure"
              title="Remove the adventure. Undo brings it back"
              onClick={() => attempt(remove)}
            />
          </>
        )}
        <Button look="ghost" icon={ChartSpline} onClick={fold}>
          {isForecast ? "Hide the forecast" : "Show the forecast"}
        </Button>
        <div className="row saving">
          {saved && !isChanged && (
            <span className="muted small" role="status">
              Saved
            </span>
          )}
          <DraftNotice draft={{ ...draft, isChanged }} />
          <Button disabled={!isChanged} onClick={() => attempt(save)}>
            Save
          </Button>
          <Button
            look="primary"
            title="Save it, and go back to play it"
            disabled={!saved && !isChanged}
            onClick={() => attempt(toTable)}
          >
            To the table
          </Button>
        </div>
      </div>
      <Problem error={problem} />
      {bench.current?.turns === turns && (
        <Workbench
          key={turns}
          draft={bench.current.draft}
          saved={bench.current.saved}
          isForecast={isForecast}
          onChange={edit}
        />
      )}
    </div>
  );
}
