import type { ReactElement } from "react";
import { useBrowserHost } from "../net/host.js";
import "../home/welcome.css";

/** Over any screen, since a bookmark may lead straight to a campaign that must be migrated. */
export function Migrating(): ReactElement | undefined {
  const { progress } = useBrowserHost() ?? {};
  return (
    progress && (
      <label className="opening migrating">
        Updating “{progress.name}” to this version's format{" "}
        <progress value={progress.done} max={progress.total} />
      </label>
    )
  );
}
