import { type ClientRequestOptions, hc } from "hono/client";
import { answerTo, bearing, type Call } from "./request.js";
import type { CampaignApi, CampaignRoutes, ShelfRoutes } from "./routes.js";

const KEY = "lychgate:gm";

/** Takes the secret out of the address bar, where a stream or a glance over the shoulder would show it. */
export function takeSecretFromLink(): void {
  const [, secret] = /^#gm=(.+)$/.exec(location.hash) ?? [];
  if (!secret) return;
  localStorage.setItem(KEY, secret);
  history.replaceState(null, "", location.pathname);
}

export function gmSecret(): string {
  return localStorage.getItem(KEY) ?? "";
}

/** The routes under `/api`. The client does not escape a `param`. */
export const shelfApi = hc<ShelfRoutes>("/api", bearing(gmSecret));

/** The routes under `/api/campaigns/:id`. */
export function campaignApi(id: string): CampaignApi {
  return hc<CampaignRoutes>(`/api/campaigns/${encodeURIComponent(id)}`, bearing(gmSecret));
}

interface TakesFile<Answer> {
  $post(request: { query: { name?: string } }, options: ClientRequestOptions): Call<Answer>;
}

/** Sends a file with its name, for a complaint to quote. */
export function upload<Answer>(route: TakesFile<Answer>, file: File, signal?: AbortSignal): Promise<Answer> {
  return answerTo(route.$post({ query: { name: file.name } }, { init: { body: file, signal } }));
}

export function saveAs(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  // Safari asks first, and reads the address only once it has an answer.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
