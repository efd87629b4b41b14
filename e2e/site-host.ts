import { once } from "node:events";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

const SUB_PATH = "/some/folder";

/** Serves dist/site from a sub-path, as a plain static host would. `before` may answer in its place. */
export async function hostSite(before = (_, next) => next()) {
  const files = serveStatic({ root: "dist/site", rewriteRequestPath: (path) => path.slice(SUB_PATH.length) });
  const app = new Hono().get(SUB_PATH, (c) => c.redirect(`${SUB_PATH}/`)).use(`${SUB_PATH}/*`, before, files);
  const server = serve({ fetch: app.fetch, port: 0, hostname: "127.0.0.1" });
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Runs in a page of the site. It calls a route as another window would, once the worker is listening. */
export function callWorker([method, path, body]) {
  const channel = new BroadcastChannel("lychgate");
  const [probe, id] = [`${Math.random()}`, `${Math.random()}`];
  const ask = (id, fetch) => channel.postMessage({ id, fetch: { headers: [], ...fetch } });
  let knocking = setInterval(() => ask(probe, { url: "/" }), 100);
  ask(probe, { url: "/" });
  const chunks = [];
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => {
      if (data.id === probe && knocking) {
        knocking = clearInterval(knocking);
        ask(id, { url: `/api${path}`, method, body: JSON.stringify(body) });
      }
      if (data.id === id && data.chunk) chunks.push(data.chunk);
      if (data.id === id && data.end) resolve(new Blob(chunks).text().finally(() => channel.close()));
    };
  }).then(JSON.parse);
}
