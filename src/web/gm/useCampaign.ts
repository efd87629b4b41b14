import { useRef, useState } from "react";
import type { LiveView } from "../../views/live.js";
import { campaignApi, gmSecret } from "../net/gm.js";
import { answerTo, newRequestId } from "../net/request.js";
import { type Connection, useLive } from "../net/useLive.js";
import type { Table } from "./table.js";

export interface LiveCampaign extends Connection, Pick<Table, "api" | "act" | "change" | "isBusy"> {
  readonly view?: LiveView;
}

/** The latest view of a campaign, from the socket or from the answer to a request, whichever is newer. */
export function useCampaign(id: string): LiveCampaign {
  const [view, setView] = useState<LiveView>();
  const [underWay, setUnderWay] = useState(0);
  const latest = useRef<LiveView>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [api] = useState(() => campaignApi(id));
  const show = (next: LiveView): void => {
    if (latest.current && next.revision < latest.current.revision) return;
    latest.current = next;
    setView(next);
  };
  // One request at a time, so that quick clicks on "+ hour" each go from where the last one ended.
  const change: Table["change"] = (call) => {
    setUnderWay((count) => count + 1);
    const done = queue.current
      .then(() => answerTo(call(api)))
      .then(show)
      .finally(() => setUnderWay((count) => count - 1));
    queue.current = done.catch(() => undefined);
    return done;
  };
  return {
    ...useLive(gmSecret(), id, show),
    view,
    api,
    isBusy: underWay > 0,
    change,
    act: (step, secret) =>
      change(({ actions }) =>
        actions.$post({
          json: { step, secret, position: latest.current?.position, requestId: newRequestId() },
        }),
      ),
  };
}
