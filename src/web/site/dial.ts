import type { FromWorker, Port, Reply, ToWorker } from "../../hosts/browser/messages.js";
import { transport } from "../net/host.js";
import { newRequestId } from "../net/request.js";

type News = Exclude<FromWorker, { id: string }>;
type Said<Message = ToWorker> = Message extends unknown ? Omit<Message, "id"> : never;

/** Sends the screens' requests and lines to the site's worker, in place of a server. */
export function dial(
  opening: Promise<Port<ToWorker>>,
  onNews: (news: News, endAll: () => void) => void,
): void {
  const calls = new Map<string, (reply: Reply) => void>();
  const endAll = (): void => {
    for (const [id, hear] of [...calls]) if (calls.delete(id)) hear({ end: true });
  };
  const opened = opening.then((port) => {
    port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (!("id" in data)) return onNews(data, endAll);
      calls.get(data.id)?.(data);
      if ("end" in data) calls.delete(data.id);
    };
    return port;
  });
  const post = (message: ToWorker): void => void opened.then((port) => port.postMessage(message));
  const call = (said: Said, hear: (reply: Reply) => void): (() => void) => {
    const id = newRequestId();
    calls.set(id, hear);
    post({ id, ...said });
    return () => calls.delete(id) && post({ id, hangUp: true });
  };

  transport.watch = (greeting, onPush, onLost) =>
    call({ watch: greeting }, (reply) => ("push" in reply ? onPush(reply.push) : onLost()));

  transport.fetch = (url, { method, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const answer = new ReadableStream<Uint8Array>({
        start(stream) {
          const hangUp = call(
            { fetch: { url, method, body, headers: [...new Headers(headers)] } },
            (reply) => {
              if ("head" in reply) resolve(new Response(answer, reply.head));
              else if ("chunk" in reply) stream.enqueue(reply.chunk);
              else {
                stream.close();
                reject(new Error("The worker gave no answer."));
              }
            },
          );
          signal?.addEventListener("abort", () => {
            hangUp();
            stream.error(signal.reason);
            reject(signal.reason);
          });
        },
      });
    });

  window.addEventListener("pagehide", () => {
    for (const id of calls.keys()) post({ id, hangUp: true });
  });
}
