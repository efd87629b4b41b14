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

/** Sends JSON, or a file as it is. Throws `RequestError` unless the answer is a success. */
export async function send(
  token: string,
  method: string,
  url: string,
  body?: unknown,
  signal?: AbortSignal,
): Promise<Response> {
  const response = await fetch(url, {
    method,
    signal,
    headers: { authorization: `Bearer ${token}` },
    body: body instanceof Blob || body === undefined ? body : JSON.stringify(body),
  }).catch(() => {
    throw new RequestError("Lychgate cannot be reached. Is it still running?", 0);
  });
  if (response.ok) return response;
  const { error = response.statusText, path } = await response.json().catch(() => ({}));
  throw new RequestError(error, response.status, path);
}

/** `crypto.randomUUID` is missing on plain http. */
export function newRequestId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");
}
