import type { ClientRequestOptions } from "hono/client";
import { noteContact, noteSilence } from "./contact.js";
import { transport } from "./host.js";

export class RequestError extends Error {
  constructor(
    message: string,
    /** 0 if the server was not reached. */
    readonly status: number,
    /** Leads to the input at fault. */
    readonly path: readonly (string | number)[] = [],
  ) {
    super(message);
  }
}

/** The options of a typed client. Its calls throw `RequestError` unless the answer is a success. */
export function bearing(token: () => string): ClientRequestOptions {
  return { fetch: send, headers: () => ({ authorization: `Bearer ${token()}` }) };
}

/** A call that a typed client has made. */
export type Call<Answer> = Promise<{ json(): Promise<Answer> }>;

export async function answerTo<Answer>(call: Call<Answer>): Promise<Answer> {
  return (await call).json();
}

async function send(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const response = await transport.fetch(String(url), init).catch(() => {
    throw noteSilence(new RequestError("Lychgate cannot be reached. Is it still running?", 0));
  });
  noteContact();
  if (response.ok) return response;
  const { error = response.statusText, path } = await response.json().catch(() => ({}));
  throw new RequestError(error, response.status, path);
}

/** `crypto.randomUUID` is missing on plain http. */
export function newRequestId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}
