import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { BadInput } from "../engine/errors.js";
import { LARGEST_CAMPAIGN_MB } from "../store/copies.js";
import { Declined } from "../store/errors.js";
import { assertGm, bearerOf, guestOf } from "./access.js";
import type { CampaignEnv, Env, Services } from "./context.js";
import { RateLimit } from "./rate-limit.js";
import { type GuestEnv, guestRoutes } from "./routes/guests.js";
import { campaignRoutes, shelfRoutes } from "./routes/index.js";

const STATUS = { refused: 422, stale: 409, waiting: 409, missing: 404, storage: 507 } as const;
const MEGABYTE = 1024 * 1024;

/** Every route, as both hosts serve it. A host's own `guards` come first. */
export function createApi(services: Services, ...guards: MiddlewareHandler[]): Hono<Env> {
  const { shelf, rooms, doors, forecasters, sampleFor } = services;
  return new Hono<Env>()
    .onError(explain)
    .notFound((c) => c.json({ error: "There is no such route." }, 404))
    .use("*", ...guards, async (c, next) => {
      c.set("shelf", shelf);
      c.set("rooms", rooms);
      c.set("doors", doors);
      c.set("forecasters", forecasters);
      c.set("sampleFor", sampleFor);
      await next();
    })
    .route("/player", guestApi(services))
    .route("/api", gmApi(services));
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
    (c, next) => {
      // With no network, what is sent is in this computer's memory already.
      if (services.gmSecret === null) return next();
      const megabytes = /\/import(\/preview)?$/.test(c.req.path) ? LARGEST_CAMPAIGN_MB : 100;
      return limitedTo(megabytes * MEGABYTE, `${megabytes} MB`)(c, next);
    },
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
    { error: "Lychgate hit a fault of its own, and changed nothing. Its log has the details." },
    500,
  );
}
