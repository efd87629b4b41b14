import { type ReactElement, useEffect, useState } from "react";
import type { Step } from "../../engine/actions.js";
import type { LiveView } from "../../views/live.js";
import { fieldsOf } from "../forms/fields.js";
import { isBlank, isRequired } from "../forms/values.js";
import { Notice } from "../home/Notice.js";
import { useFetched } from "../net/useFetched.js";
import { holdsFiles } from "../ui/FileButton.js";
import { Banners } from "./Banners.js";
import { ComingUp } from "./ComingUp.js";
import { Dock, type OpenForm } from "./Dock.js";
import { ENTRY_ACTIONS, EntryDialog } from "./EntryDialog.js";
import { Journal } from "./Journal.js";
import { Palette } from "./Palette.js";
import { Party } from "./Party.js";
import { LinesAndVeils, PAUSED_TITLE, SafetyCalls } from "./Safety.js";
import { Stage } from "./Stage.js";
import { type OpenTool, ToolDialog, toolsIn } from "./ToolDialog.js";
import { TopBar } from "./TopBar.js";
import { type Spot, type Table, TableContext } from "./table.js";
import { type LiveCampaign, useCampaign } from "./useCampaign.js";
import { useMessage } from "./useMessage.js";
import { useTicks } from "./useTicks.js";
import { isBackAfterDays, noteVisit } from "./visits.js";
import "./screen.css";

export function Screen({ id }: { readonly id: string }): ReactElement | null {
  const campaign = useCampaign(id);
  if (campaign.error) return <Notice>{campaign.error}</Notice>;
  if (campaign.view) return <Playing campaign={campaign} view={campaign.view} />;
  return campaign.connected ? null : <Notice>Lychgate cannot be reached. Is it still running?</Notice>;
}

function Playing({
  campaign,
  view,
}: {
  readonly campaign: LiveCampaign;
  readonly view: LiveView;
}): ReactElement {
  const ticks = useTicks(view);
  const [form, setForm] = useState<OpenForm>();
  const [entry, setEntry] = useState<Step>();
  const [tool, setTool] = useState<OpenTool | undefined>(() =>
    isBackAfterDays(view) ? { id: "previously" } : undefined,
  );
  useEffect(() => noteVisit(view), [view]);
  const [searching, setSearching] = useState(false);
  const message = useMessage();
  const [turnedTo, setTurnedTo] = useState<Spot>();
  const { data: pages = [] } = useFetched(
    () => campaign.api.pages.$get(),
    [view.pictures.pages.edition, view.characters.map(({ name }) => name)],
  );

  // A file dragged over the screen opens the place to drop it.
  useEffect(() => {
    const offer = (event: DragEvent): void => {
      if (holdsFiles(event) && !document.querySelector("dialog[open]")) setTool({ id: "import" });
    };
    document.addEventListener("dragenter", offer);
    return () => document.removeEventListener("dragenter", offer);
  }, []);

  const table: Table = {
    ...campaign,
    view,
    ...ticks,
    pages,
    turnedTo,
    turnTo(spot) {
      setTool(undefined);
      setTurnedTo(spot);
    },
    tell: message.tell,
    openTool: (id, subject) => setTool({ id, subject }),
    openForm(step, secret) {
      const own = toolsIn(view).find(({ formFor }) => formFor?.includes(step.do));
      if (own) table.openTool(own.id, "who" in step ? step.who?.toString() : undefined);
      else if (view.pending && !view.actions.find(({ id }) => id === step.do)?.aside)
        table.tell(`“${view.pending.label}” is waiting for dice. Finish it or cancel it first.`);
      else if (ENTRY_ACTIONS.includes(step.do)) setEntry(step);
      else setForm({ step, secret });
    },
    run(step) {
      const fields = fieldsOf(view, step.do);
      const given: Step = step;
      message.clear();
      if (fields.some((field) => isRequired(field) && isBlank(given[field.name]))) table.openForm(step);
      else campaign.act(step).catch(table.tell);
    },
  };

  return (
    <TableContext value={table}>
      <title>{view.paused ? PAUSED_TITLE : `${view.settings.name} · Lychgate`}</title>
      <div className={`screen ${view.settings.secret ? "in-secret" : ""}`}>
        <header>
          <TopBar onSearch={() => setSearching(true)} />
          <Banners connected={campaign.connected} />
        </header>
        <Party />
        <main className="middle">
          <Stage />
          <p className="message" role="alert">
            {message.text}
          </p>
          <Dock {...form} onClose={() => setForm(undefined)} />
        </main>
        <aside className="side" aria-label="Coming up and journal">
          <LinesAndVeils />
          <ComingUp />
          <Journal />
        </aside>
      </div>
      {entry && <EntryDialog step={entry} onClose={() => setEntry(undefined)} />}
      {tool && (
        <ToolDialog
          key={tool.id}
          {...tool}
          onClose={() => setTool((now) => (now === tool ? undefined : now))}
        />
      )}
      {searching && <Palette onClose={() => setSearching(false)} />}
      <SafetyCalls />
    </TableContext>
  );
}
