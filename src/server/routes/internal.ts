import type { MiddlewareHandler } from "hono";
import type { RouterRoute } from "hono/types";

/** Marks a route that only our own screens use, and that may change: `.get("/path", internal, handler)`. */
export const internal: MiddlewareHandler = (_, next) => next();

/** The routes that programs may rely on, each as `GET /path`. */
export function promisedRoutes({ routes }: { readonly routes: readonly RouterRoute[] }): string[] {
  const nameOf = ({ method, path }: RouterRoute): string => `${method} ${path}`;
  const unpromised = routes
    .filter(({ method, handler }) => method === "ALL" || handler === internal)
    .map(nameOf);
  return [...new Set(routes.map(nameOf))].filter((name) => !unpromised.includes(name));
}
