import { Archive, Download, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { listed } from "../../engine/words.js";
import type { CampaignSummary, GoneCampaign, HomeView } from "../../views/home.js";
import { shelfApi } from "../net/gm.js";
import { useBrowserHost } from "../net/host.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { dateAndTime } from "../ui/format.js";
import { Backups } from "./Backups.js";
import { linkTo } from "./navigate.js";
import { savedInWords, saveToFile } from "./saving.js";

interface CampaignsProps extends Pick<HomeView, "campaigns" | "gone"> {
  onChange(): void;
  onProblem(error: Error): void;
}

const route = shelfApi.campaigns[":id"];
const paramOf = ({ id }: GoneCampaign): { param: { id: string } } => ({
  param: { id: encodeURIComponent(id) },
});

export function Campaigns({ campaigns, gone, onChange, onProblem }: CampaignsProps): ReactElement | null {
  const [restoring, setRestoring] = useState<GoneCampaign>();
  const isSite = useBrowserHost() !== null;
  if (!campaigns.length && !gone.length) return null;
  const change = (call: Promise<unknown>): void => void call.then(onChange, onProblem);
  const setBinned = (campaign: CampaignSummary, binned: boolean): void =>
    change(route.binned.$put({ ...paramOf(campaign), json: { binned } }));
  const destroy = (campaign: CampaignSummary): void => {
    if (confirm(`Destroy “${campaign.name}” for good? Only its backups will remain.`))
      change(route.$delete(paramOf(campaign)));
  };
  const forget = (campaign: GoneCampaign): void => {
    if (confirm(`Delete every backup of “${campaign.name}”? Nothing of it will remain.`))
      change(route.backups.$delete(paramOf(campaign)));
  };
  const backupsOf = (campaign: GoneCampaign): ReactElement => (
    <Button small icon={Archive} label={`Backups of ${campaign.name}`} onClick={() => setRestoring(campaign)}>
      Backups
    </Button>
  );
  return (
    <section className="stack" aria-labelledby="campaigns">
      <h2 id="campaigns" className="eyebrow">
        Your campaigns
      </h2>
      <ul className="plain campaigns">
        {campaigns
          .filter(({ deleted }) => !deleted)
          .map((campaign) => {
            const { id, name, game, clock, party, modified, saved, problem } = campaign;
            return (
              <li key={id}>
                <div className="grow">
                  <h3>{problem ? name : <a href={linkTo(id)}>{name}</a>}</h3>
                  <p className={`small ${problem ? "problem" : "muted"}`}>
                    {problem ?? `${game} · ${clock} · ${listed(party.slice(0, 8)) || "No party yet"}`}
                  </p>
                  {isSite && !problem && (
                    <p className={`small ${saved?.isCurrent ? "relief" : "muted"}`}>{savedInWords(saved)}</p>
                  )}
                </div>
                {modified > 0 && <span className="muted small">{dateAndTime(modified)}</span>}
                {!problem && (
                  <Button
                    look="ghost"
                    icon={Download}
                    label={`Save ${name} to a file`}
                    onClick={() => change(saveToFile(id, name))}
                  />
                )}
                <Button
                  look="ghost"
                  icon={Archive}
                  label={`Backups of ${name}`}
                  onClick={() => setRestoring(campaign)}
                />
                <Button
                  look="ghost"
                  icon={Trash2}
                  label={`Put ${name} in the bin`}
                  onClick={() => setBinned(campaign, true)}
                />
              </li>
            );
          })}
      </ul>
      {campaigns
        .filter(({ deleted }) => deleted)
        .map((campaign) => (
          <p key={campaign.id} className="row muted small">
            “{campaign.name}” is in the bin.
            <Button small icon={Undo2} onClick={() => setBinned(campaign, false)}>
              Bring it back
            </Button>
            {backupsOf(campaign)}
            <Button small look="ghost" onClick={() => destroy(campaign)}>
              Destroy for good
            </Button>
          </p>
        ))}
      {gone.map((campaign) => (
        <p key={campaign.id} className="row muted small">
          Of “{campaign.name}”, only backups remain.
          {backupsOf(campaign)}
          <Button small look="ghost" onClick={() => forget(campaign)}>
            Delete them
          </Button>
        </p>
      ))}
      {restoring && (
        <Dialog title={`Backups of ${restoring.name}`} onClose={() => setRestoring(undefined)}>
          <Backups
            campaign={restoring.id}
            canTake={campaigns.some(({ id, problem }) => id === restoring.id && !problem)}
          />
        </Dialog>
      )}
    </section>
  );
}
