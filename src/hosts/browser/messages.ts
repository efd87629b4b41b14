import type { MigrationProgress } from "../../views/home.js";
import type { Greeting } from "../../views/live.js";

/** The GM's tab speaks to its own worker. Other windows, such as the shared screen, reach it by this channel. */
export const CHANNEL = "lychgate";

export interface Fetching {
  readonly url: string;
  readonly method?: string;
  readonly headers: [string, string][];
  readonly body?: BodyInit | null;
}

/** What a page says. `id` names one request, or one line that is being watched. */
export type ToWorker = { readonly id: string } & (
  | { readonly fetch: Fetching }
  | { readonly watch: Greeting }
  | { readonly hangUp: true }
);

/** A request is answered by its head, its chunks and an end. A line has pushes, and may end. */
export type Reply =
  | { readonly head: { readonly status: number; readonly headers: [string, string][] } }
  | { readonly chunk: Uint8Array }
  | { readonly push: string }
  | { readonly end: true };

/** `held`: another tab has the files and will not let go. `none`: the browser offers no storage. */
export type Storage = "files" | "held" | "none";

export type FromWorker =
  | ({ readonly id: string } & Reply)
  | { readonly started: Storage }
  | { readonly progress: MigrationProgress };

/** A worker, its own scope, or the channel. */
export interface Port<Said> {
  postMessage(message: Said): void;
  onmessage: ((event: MessageEvent) => void) | null;
}
