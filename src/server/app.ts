import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { BadInput } from "../engine/errors.js";
import { Declined } from "../store/errors.js";
import { shipped } from "../store/shipped.js";
import { assertGm, bearerOf, guestOf } from "./access.js";
import type { CampaignEnv, Env, Services } from "./context.js";
import { RateLimit } from "./rate-limit.js";
import { type GuestEnv, guestRoutes } from "./routes/guests.js";
import { campaignRoutes, shelfRoutes } from "./routes/index.js";

const PAGES = fileURLToPath(shipped("dist/web"));

const STATUS = { refused: 422, stale: 409, waiting: 409, missing: 404, storage: 507 } as const;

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

export function createApp(services: Services): Hono<Env> {
  const app = new Hono<Env>()
    .onError(explain)
    .notFound((c) => c.json({ error: "There is no such route." }, 404));
  app.use(HEADERS, async (c, next) => {
    if (!services.doors.admits(c.req.header("host"), c.req.header("origin"))) {
      const message =
        "Lychgate does not answer to this name or this site. Behind a proxy, start it with --public-url.";
      throw new HTTPException(403, { message });
    }
    c.set("shelf", services.shelf);
    c.set("rooms", services.rooms);
    c.set("doors", services.doors);
    c.set("forecasters", services.forecasters);
    await next();
  });
  app.route("/player", guestApi(services));
  app.route("/api", gmApi(services));
  const page = (path: string): MiddlewareHandler =>
    serveStatic({ root: PAGES, path, onFound: (_, c) => c.header("Cache-Control", "no-cache") });
  app.get("/", page("index.html"));
  app.get("/play", page("play.html"));
  app.get("/assets/*", compress(), serveStatic({ root: PAGES }));
  return app;
}

function limitedTo(bytes: number, inWords: string): MiddlewareHandler {
  const onError = (c: Context): Response =>
    c.json({ error: `That is too large. The limit is ${inWords}.` }, 413);
  return bodyLimit({ maxSize: bytes, onError });
}

function gmApi(services: Services): Hono<Env> {
  const api = new Hono<Env>();
  const rate = new RateLimit(10_000);
  api.use(
    async (c, next) => {
      assertGm(services, bearerOf(c.req.header("authorization")));
      rate.count("gm");
      c.header("Cache-Control", "no-store");
      await next();
    },
    limitedTo(100 * 1024 * 1024, "100 MB"),
  );
  api.route("/", shelfRoutes);
  const campaign = new Hono<CampaignEnv>().use(async (c, next) => {
    c.set("room", services.rooms.open(c.req.param("id") ?? ""));
    await next();
  });
  return api.route("/campaigns/:id", campaign.route("/", campaignRoutes));
}

function guestApi(services: Services): Hono<GuestEnv> {
  const rate = new RateLimit(60);
  return new Hono<GuestEnv>()
    .use(
      async (c, next) => {
        const guest = guestOf(services, bearerOf(c.req.header("authorization")));
        rate.count(guest.link.key);
        c.set("guest", guest);
        c.header("Cache-Control", "no-store");
        await next();
      },
      limitedTo(2048, "2 kB"),
    )
    .route("/", guestRoutes);
}

function explain(error: Error, c: Context<Env>): Response {
  if (error instanceof BadInput) return c.json({ error: error.message, path: error.path }, 400);
  if (error instanceof HTTPException) return c.json({ error: error.message }, error.status);
  // A player is not told why the rules or the disk said no: the reason may name a secret.
  const isGm = c.req.path.startsWith("/api/");
  if (error instanceof Declined) {
    return c.json(
      { error: isGm ? error.message : "That did not go through. Tell your GM." },
      STATUS[error.why],
    );
  }
  console.error(error);
  return c.json(
    { error: "Lychgate hit a fault of its own, and changed nothing. Its terminal has the details." },
    500,
  );
}
