const TURN_MS = 20;

/** Long work, which yields wherever it could stop for a while. */
export type Work<Result> = Generator<void, Result>;

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** For a host, which has one thread: the work stops every so often, so that play goes on. */
export async function inTurns<Result>(work: Work<Result>): Promise<Result> {
  for (let turnEnds = performance.now() + TURN_MS; ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < turnEnds) continue;
    await new Promise((resume) => setTimeout(resume));
    turnEnds = performance.now() + TURN_MS;
  }
}
