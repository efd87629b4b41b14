import { useEffect, useEffectEvent, useState } from "react";
import type { Push } from "../../views/live.js";

/** The server speaks at least every ten seconds. */
const SILENCE_MS = 25_000;
const RETRY_MS = 1000;

export interface Connection {
  readonly connected: boolean;
  /** Why the server turned this screen away. */
  readonly error?: string;
}

/** Keeps a socket open, through sleep and restarts. `campaign` is given by the GM alone. */
export function useLive<View>(
  token: string,
  campaign: string | undefined,
  onView: (view: View) => void,
): Connection {
  const [connection, setConnection] = useState<Connection>({ connected: true });
  const receive = useEffectEvent(onView);
  useEffect(() => {
    let socket: WebSocket | undefined;
    let timer: ReturnType<typeof setTimeout>;
    const hangUp = (): void => {
      clearTimeout(timer);
      if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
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
    const connect = (): void => {
      hangUp();
      const opened = new WebSocket(`${location.origin.replace("http", "ws")}/live`);
      socket = opened;
      after(SILENCE_MS, lost);
      opened.onopen = () => opened.send(JSON.stringify({ token, campaign }));
      opened.onclose = lost;
      opened.onmessage = ({ data }) => {
        const push: Push<View> = JSON.parse(data);
        after(SILENCE_MS, lost);
        if ("error" in push) {
          hangUp();
          setConnection({ connected: false, error: push.error });
        } else if ("view" in push) {
          setConnection({ connected: true });
          receive(push.view);
        }
      };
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
