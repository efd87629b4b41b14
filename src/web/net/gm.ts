import { useEffect, useState } from "react";
import { type RequestError, send } from "./request.js";

const KEY = "lychgate:gm";

/** Takes the secret out of the address bar, where a stream or a glance over the shoulder would show it. */
export function takeSecretFromLink(): void {
  const [, secret] = /^#gm=(.+)$/.exec(location.hash) ?? [];
  if (!secret) return;
  localStorage.setItem(KEY, secret);
  history.replaceState(null, "", "/");
}

export function gmSecret(): string {
  return localStorage.getItem(KEY) ?? "";
}

/** A call to a route under `/api`. */
export async function api<Answer>(
  method: string,
  path: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Answer> {
  return (await send(gmSecret(), method, `/api${path}`, body, signal)).json();
}

/** Sends a file with its name, for a complaint to quote. */
export function upload<Answer>(route: string, file: File, signal?: AbortSignal): Promise<Answer> {
  return api("POST", `${route}?name=${encodeURIComponent(file.name)}`, file, signal);
}

export function campaignPath(id: string): string {
  return `/campaigns/${encodeURIComponent(id)}`;
}

/** Gets a route under `/api`, and again whenever `version` changes. The last answer stays until the next comes. */
export function useFetched<Answer>(
  path: string | null,
  version?: unknown,
): { data?: Answer; error?: RequestError } {
  const [state, setState] = useState<{ data?: Answer; error?: RequestError; version?: unknown }>({});
  useEffect(() => {
    if (path === null) return;
    const stop = new AbortController();
    api<Answer>("GET", path, undefined, stop.signal).then(
      (data) => setState({ data, version }),
      (error) => stop.signal.aborted || setState({ error, version }),
    );
    return () => stop.abort();
  }, [path, version]);
  return state;
}

export function saveAs(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  URL.revokeObjectURL(link.href);
}
