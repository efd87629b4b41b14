import type { ReactElement } from "react";
import { useBrowserHost } from "../net/host.js";
import { Button } from "../ui/Button.js";

export const NO_STORAGE =
  "This browser gives Lychgate no storage, so a campaign lasts only until the tab closes.";

/** What the site must say of itself. An update is offered only here, away from the table. */
export function HostNews(): ReactElement {
  const { storage, update } = useBrowserHost() ?? {};
  return (
    <div className="host-news" role="status">
      {storage === "none" && (
        <p className="panel">{NO_STORAGE} Try a sample, and save to a file whatever you want to keep.</p>
      )}
      {update && (
        <p className="panel row">
          <span className="grow">A new version of Lychgate is ready. Your campaigns come with it.</span>
          <Button onClick={update}>Update now</Button>
        </p>
      )}
    </div>
  );
}
