import { HTTPException } from "hono/http-exception";

const WINDOW_MS = 10_000;

/** At most so many requests from one caller in ten seconds. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private windowStart = 0;

  constructor(private readonly most: number) {}

  count(caller: string): void {
    if (Date.now() - this.windowStart > WINDOW_MS) {
      this.counts.clear();
      this.windowStart = Date.now();
    }
    const count = (this.counts.get(caller) ?? 0) + 1;
    this.counts.set(caller, count);
    if (count > this.most)
      throw new HTTPException(429, { message: "Too many requests. Wait a few seconds." });
  }
}
