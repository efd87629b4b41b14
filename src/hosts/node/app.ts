import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono, MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { createApi } from "../../server/api.js";
import type { Env, Services } from "../../server/context.js";
import type { Doors } from "./doors.js";
import { shipped } from "./shipped.js";

const PAGES = fileURLToPath(shipped("dist/web"));

const HEADERS = secureHeaders({
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    styleSrc: ["'self'", "'unsafe-inline'"],
    imgSrc: ["'self'", "data:", "blob:"],
    fontSrc: ["'self'", "data:"],
    frameAncestors: ["'none'"],
  },
});

export interface NodeServices extends Services {
  readonly doors: Doors;
  readonly gmSecret: string;
}

/** The routes, the pages, and the guards that a server on a network needs. */
export function createApp(services: NodeServices): Hono<Env> {
  const app = createApi(services, HEADERS, async (c, next) => {
    if (!services.doors.admits(c.req.header("host"), c.req.header("origin"))) {
      const message =
        "Lychgate does not answer to this name or this site. Behind a proxy, start it with --public-url.";
      throw new HTTPException(403, { message });
    }
    await next();
  });
  const page = (path: string): MiddlewareHandler =>
    serveStatic({ root: PAGES, path, onFound: (_, c) => c.header("Cache-Control", "no-cache") });
  app.get("/", page("index.html"));
  app.get("/play", page("play.html"));
  app.get("/assets/*", compress(), serveStatic({ root: PAGES }));
  return app;
}
