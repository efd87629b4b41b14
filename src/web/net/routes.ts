import type { hc } from "hono/client";
// biome-ignore lint/style/noRestrictedImports: types alone, so nothing of the server reaches a bundle.
import type { campaignRoutes, guestRoutes, shelfRoutes } from "../../server/routes/index.js";

export type ShelfRoutes = typeof shelfRoutes;
export type CampaignRoutes = typeof campaignRoutes;
export type GuestRoutes = typeof guestRoutes;

export type CampaignApi = ReturnType<typeof hc<CampaignRoutes>>;
export type GuestApi = ReturnType<typeof hc<GuestRoutes>>;
