import { CopyPlus, FileDown, Plus, Trash2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { ExportedFile } from "../../../formats/exported-file.js";
import type { ToolProps } from "../../games/screens.js";
import { useTable } from "../../gm/table.js";
import { api, saveAs } from "../../net/gm.js";
import { Button } from "../../ui/Button.js";
import { FileButton, takingFiles } from "../../ui/FileButton.js";
import { Problem } from "../../ui/Problem.js";
import { BLANK_DRAFT, draftOf, saving } from "./draft.js";
import { adventuresIn, upload } from "./prepared.js";
import { bringToTable } from "./useAtTable.js";
import { useDrafts } from "./useDrafts.js";
import { Workbench } from "./Workbench.js";
import "./prepare.css";

/** The name under which an adventure is kept until its first save. */
const UNSAVED = "";

export default function Prepare({ subject, onClose }: ToolProps): ReactElement {
  const { view, path, act } = useTable();
  const { adventures } = adventuresIn(view);
  const [drafts, keep] = useDrafts(view.id);
  const [chosen, choose] = useState(subject ?? (drafts.has(UNSAVED) ? UNSAVED : adventures[0]?.name));
  /** Counts turns to another adventure. A save under a new name is not one. */
  const [turns, setTurns] = useState(0);
  const [problem, setProblem] = useState<Error>();
  const saved = adventures.find((each) => each.name === chosen);
  const name = saved?.name ?? UNSAVED;
  const isChanged = drafts.has(name);
  const draft = drafts.get(name) ?? (saved ? draftOf(saved, view.actions) : BLANK_DRAFT);

  const attempt = (work: () => Promise<unknown>): void => {
    setProblem(undefined);
    work().catch(setProblem);
  };
  const turnTo = (other: string | undefined): void => {
    choose(other);
    setTurns(turns + 1);
    setProblem(undefined);
  };
  const save = async (): Promise<string> => {
    if (!isChanged) return name;
    const step = saving(draft, saved, view.actions);
    await act(step);
    keep(name, undefined);
    choose(String(step.name));
    return String(step.name);
  };
  const download = async (): Promise<void> => {
    const route = `${path}/export/scenario?adventure=${encodeURIComponent(await save())}`;
    const file = await api<ExportedFile>("GET", route);
    saveAs(file.name, new Blob([file.text]));
  };
  const copy = async (): Promise<void> => {
    let copied = `${name} 2`;
    for (let n = 3; adventures.some((each) => each.name === copied); n++) copied = `${name} ${n}`;
    await act(saving({ ...draft, name: copied }, undefined, view.actions));
    turnTo(copied);
  };
  const remove = async (): Promise<void> => {
    await act({ do: "adventure.remove", adventure: name });
    keep(name, undefined);
    turnTo(adventures.find((each) => each !== saved)?.name);
  };
  const open = (file: File): void =>
    attempt(async () => turnTo((await upload<{ name: string }>(`${path}/adventures`, file)).name));

  return (
    <div className="prepare" {...takingFiles(open)}>
      <div className="row no-print">
        {adventures.length > 0 && (
          <>
            <select aria-label="Adventure" value={name} onChange={({ target }) => turnTo(target.value)}>
              {adventures.map((each) => (
                <option key={each.name} value={each.name}>
                  {each.name}
                </option>
              ))}
              {(!saved || drafts.has(UNSAVED)) && <option value={UNSAVED}>A new adventure</option>}
            </select>
            <Button
              icon={Plus}
              title="Begin another adventure"
              disabled={!saved}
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
        <span className="grow" />
        <span className="muted small" role="status">
          {isChanged ? "Not saved yet" : saved && "Saved"}
        </span>
        {isChanged && (
          <Button look="ghost" onClick={() => keep(name, undefined)}>
            Discard changes
          </Button>
        )}
        <Button disabled={!isChanged} onClick={() => attempt(save)}>
          Save
        </Button>
        <Button
          look="primary"
          title="Save it, and go back to play it"
          disabled={!saved && !isChanged}
          onClick={() => attempt(() => save().then(bringToTable).then(onClose))}
        >
          To the table
        </Button>
      </div>
      <Problem error={problem} />
      <Workbench key={turns} draft={draft} saved={saved} onChange={(next) => keep(name, next)} />
    </div>
  );
}
