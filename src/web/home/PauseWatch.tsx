import { type ReactElement, useEffect, useState } from "react";
import { PAUSED_TITLE, PauseCard } from "../gm/Safety.js";
import { campaignApi, shelfApi } from "../net/gm.js";
import { useFetched } from "../net/useFetched.js";

const LOOK_EVERY_MS = 2000;

/** The first screen watches no one campaign, so it asks after the pause card of all. */
export function PauseWatch(): ReactElement | null {
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setLooks((count) => count + 1), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const [paused] = useFetched(() => shelfApi.paused.$get(), looks).data ?? [];
  if (!paused) return null;
  const resume = (): Promise<void> =>
    campaignApi(paused.id)
      .pause.$delete()
      .then(() => setLooks(looks + 1));
  return (
    <>
      <title>{PAUSED_TITLE}</title>
      <PauseCard key={paused.id} campaign={paused.name} onResume={resume} />
    </>
  );
}
