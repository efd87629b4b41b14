import { Hono } from "hono";
import type { CampaignEnv, Env } from "../context.js";
import { exportRoutes } from "./export.js";
import { forecastRoutes } from "./forecasts.js";
import { homeRoutes } from "./home.js";
import { campaignImportRoutes, importRoutes } from "./import.js";
import { invitationRoutes } from "./invitations.js";
import { journalRoutes } from "./journal.js";
import { playRoutes } from "./play.js";
import { ruleSetRoutes } from "./rule-sets.js";
import { storyRoutes } from "./story.js";

// Routes are chained, here and in each file, because the screens' client is made from the chain's type.

/** The GM's routes under `/api`. */
export const shelfRoutes = new Hono<Env>().route("/", homeRoutes).route("/", campaignImportRoutes);

/** The GM's routes under `/api/campaigns/:id`, which find their campaign in `c.var.room`. */
export const campaignRoutes = new Hono<CampaignEnv>()
  .route("/", playRoutes)
  .route("/", journalRoutes)
  .route("/", invitationRoutes)
  .route("/", importRoutes)
  .route("/", exportRoutes)
  .route("/", ruleSetRoutes)
  .route("/", forecastRoutes)
  .route("/", storyRoutes);

export { guestRoutes } from "./guests.js";
