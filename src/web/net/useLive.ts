import { useEffect, useEffectEvent, useState } from "react";
import type { Push } from "../../views/live.js";
import { noteContact } from "./contact.js";
import { transport } from "./host.js";

/** The server speaks at least every ten seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1000;

export interface Connection {
  readonly connected: boolean;
  /** Why the server turned this screen away. */
  readonly error?: string;
}

/** Keeps a line to the host open, through sleep and restarts. `campaign` is given by the GM alone. */
export function useLive<View>(
  token: string,
  campaign: string | undefined,
  onView: (view: View) => void,
): Connection {
  const [connection, setConnection] = useState<Connection>({ connected: true });
  const receive = useEffectEvent(onView);
  useEffect(() => {
    let closeLine: (() => void) | undefined;
    let timer: ReturnType<typeof setTimeout>;
    const hangUp = (): void => {
      clearTimeout(timer);
      closeLine?.();
    };
    const after = (milliseconds: number, then: () => void): void => {
      clearTimeout(timer);
      timer = setTimeout(then, milliseconds);
    };
    const lost = (): void => {
      hangUp();
      setConnection({ connected: false });
      after(RETRY_MS, connect);
    };
    const hear = (json: string): void => {
      const push: Push<View> = JSON.parse(json);
      after(SILENCE_MS, lost);
      noteContact();
      if ("error" in push) {
        if (!push.waits) hangUp();
        setConnection({ connected: false, error: push.error });
      } else if ("view" in push) {
        setConnection({ connected: true });
        receive(push.view);
      }
    };
    const connect = (): void => {
      hangUp();
      after(SILENCE_MS, lost);
      closeLine = transport.watch({ token, campaign }, hear, lost);
    };
    // A socket that slept may look open and be dead, so waking always starts afresh.
    const wake = (): void => {
      if (!document.hidden) connect();
    };
    const stop = new AbortController();
    document.addEventListener("visibilitychange", wake, stop);
    window.addEventListener("online", wake, stop);
    window.addEventListener("offline", lost, stop);
    connect();
    return () => {
      stop.abort();
      hangUp();
    };
  }, [token, campaign]);
  return connection;
}
