import { useSyncExternalStore } from "react";
import type { GameOffer, MigrationProgress } from "../../views/home.js";
import type { Greeting } from "../../views/live.js";

/** How every request and every push travels. The site puts its own here, before the first screen is drawn. */
export const transport = {
  fetch: (url: string, init: RequestInit): Promise<Response> => fetch(url, init),

  /** Opens a line on which views are pushed, as JSON. Returns what hangs up. */
  watch(greeting: Greeting, onPush: (push: string) => void, onLost: () => void): () => void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live`);
    socket.onopen = () => socket.send(JSON.stringify(greeting));
    socket.onmessage = ({ data }) => onPush(data);
    socket.onclose = onLost;
    return () => Object.assign(socket, { onmessage: null, onclose: null }).close();
  },
};

/** What the screens need to know when they are the static site. */
export interface BrowserHost {
  /** `evictable`: the browser has not promised to keep it. Absent until that is known. */
  readonly storage?: "kept" | "evictable" | "none";
  /** On a first visit, the samples can be shown while the rest is still on its way. */
  readonly offers?: readonly GameOffer[];
  /** An older campaign is being migrated. */
  readonly progress?: MigrationProgress;
  /** A new version is waiting. This reloads into it. */
  readonly update?: () => void;
}

let host: BrowserHost | null = null;
const watchers = new Set<() => void>();

export function tellOfHost(news: BrowserHost): void {
  host = { ...host, ...news };
  for (const watcher of watchers) watcher();
}

function subscribe(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Null in the installed app. */
export function useBrowserHost(): BrowserHost | null {
  return useSyncExternalStore(subscribe, () => host);
}
