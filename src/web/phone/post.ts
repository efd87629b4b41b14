import type { GuestView } from "../../views/guest.js";
import type { Call } from "../net/request.js";
import type { GuestApi } from "../net/routes.js";

/** Calls a route under `/player`, and shows the view that it answers with. */
export type Post = (call: (api: GuestApi) => Call<GuestView | undefined>) => Promise<void>;
