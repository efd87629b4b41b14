import { createApi } from "../../server/api.js";
import type { Services } from "../../server/context.js";
import { watch } from "../../server/live.js";
import type { Fetching, FromWorker, Reply, ToWorker } from "./messages.js";

type Switchboard = (message: ToWorker, send: (message: FromWorker) => void) => void;

/** Does for pages' messages what the server does for HTTP and its socket. `prepare` runs before each. */
export function switchboard(services: Services, prepare: () => Promise<void>): Switchboard {
  const api = createApi(services);
  const open = new Map<string, AbortController>();
  let prepared = Promise.resolve();

  async function answer(
    { url, ...init }: Fetching,
    signal: AbortSignal,
    reply: (reply: Reply) => void,
  ): Promise<void> {
    const { status, headers, body } = await api.fetch(
      new Request(new URL(url, location.href), { ...init, signal }),
    );
    reply({ head: { status, headers: [...headers] } });
    const reader = body?.getReader();
    for (let read = await reader?.read(); read?.value; read = await reader?.read())
      reply({ chunk: read.value });
  }

  return async (message, send) => {
    const { id } = message;
    const reply = (said: Reply): void => send({ id, ...said });
    const end = (): void => {
      open.get(id)?.abort();
      if (open.delete(id)) reply({ end: true });
    };
    if ("hangUp" in message) return end();
    const hungUp = new AbortController();
    open.set(id, hungUp);
    prepared = prepared.then(prepare);
    await prepared;
    if ("watch" in message)
      watch(
        services,
        message.watch,
        { send: (push) => reply({ push: new TextDecoder().decode(push) }), close: end },
        hungUp.signal,
      );
    else await answer(message.fetch, hungUp.signal, reply).catch(console.error).finally(end);
  };
}
