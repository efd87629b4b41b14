import type { Hono } from "hono";
import type { CampaignEnv, Env } from "../context.js";
import { adventureRoutes } from "./adventures.js";
import { exportRoutes } from "./export.js";
import { homeRoutes } from "./home.js";
import { campaignImportRoutes, importRoutes } from "./import.js";
import { invitationRoutes } from "./invitations.js";
import { playRoutes } from "./play.js";

/** The GM's routes under `/api`. */
export const SHELF_ROUTES: readonly Hono<Env>[] = [homeRoutes, campaignImportRoutes];

/** The GM's routes under `/api/campaigns/:id`, which find their campaign in `c.var.room`. */
export const CAMPAIGN_ROUTES: readonly Hono<CampaignEnv>[] = [
  playRoutes,
  invitationRoutes,
  importRoutes,
  exportRoutes,
  adventureRoutes,
];
