import { Archive, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import { listed } from "../../engine/words.js";
import type { CampaignSummary } from "../../views/home.js";
import { campaignApi, shelfApi } from "../net/gm.js";
import { Button } from "../ui/Button.js";
import { Dialog } from "../ui/Dialog.js";
import { dateAndTime } from "../ui/format.js";
import { Backups } from "./Backups.js";
import { linkTo } from "./navigate.js";

interface CampaignsProps {
  readonly campaigns: readonly CampaignSummary[];
  onChange(): void;
  onProblem(error: Error): void;
}

export function Campaigns({ campaigns, onChange, onProblem }: CampaignsProps): ReactElement | null {
  const [restoring, setRestoring] = useState<CampaignSummary>();
  if (!campaigns.length) return null;
  const setBinned = (id: string, deleted: boolean): void =>
    void campaignApi(id).index.$patch({ json: { deleted } }).then(onChange, onProblem);
  const destroy = ({ id, name }: CampaignSummary): void => {
    if (confirm(`Destroy “${name}” for good? Only its backups will remain.`))
      shelfApi.campaigns[":id"].$delete({ param: { id: encodeURIComponent(id) } }).then(onChange, onProblem);
  };
  const binned = campaigns.filter(({ deleted }) => deleted);
  return (
    <section className="stack" aria-labelledby="campaigns">
      <h2 id="campaigns" className="eyebrow">
        Your campaigns
      </h2>
      <ul className="plain campaigns">
        {campaigns
          .filter(({ deleted }) => !deleted)
          .map((campaign) => {
            const { id, name, game, clock, party, modified, problem } = campaign;
            return (
              <li key={id}>
                <div className="grow">
                  <h3>{problem ? name : <a href={linkTo(id)}>{name}</a>}</h3>
                  <p className={`small ${problem ? "problem" : "muted"}`}>
                    {problem ?? `${game} · ${clock} · ${listed(party.slice(0, 8)) || "No party yet"}`}
                  </p>
                </div>
                <span className="muted small">{dateAndTime(modified)}</span>
                <Button
                  look="ghost"
                  icon={Archive}
                  label={`Backups of ${name}`}
                  onClick={() => setRestoring(campaign)}
                />
                {!problem && (
                  <Button
                    look="ghost"
                    icon={Trash2}
                    label={`Put ${name} in the bin`}
                    onClick={() => setBinned(id, true)}
                  />
                )}
              </li>
            );
          })}
      </ul>
      {binned.map((campaign) => (
        <p key={campaign.id} className="row muted small">
          “{campaign.name}” is in the bin.
          <Button small icon={Undo2} onClick={() => setBinned(campaign.id, false)}>
            Bring it back
          </Button>
          <Button small look="ghost" onClick={() => destroy(campaign)}>
            Destroy for good
          </Button>
        </p>
      ))}
      {restoring && (
        <Dialog title={`Backups of ${restoring.name}`} onClose={() => setRestoring(undefined)}>
          <Backups campaign={restoring.id} />
        </Dialog>
      )}
    </section>
  );
}
