export type Path = readonly (string | number)[];

/** What was asked cannot be understood. `path` leads to the value at fault. */
export class BadInput extends Error {
  override readonly name = "BadInput";

  constructor(
    message: string,
    readonly path: Path = [],
  ) {
    super(message);
  }
}

/** Runs `read`, and places any complaint that it makes under `path`. */
export function within<T>(path: Path, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(error.message, [...path, ...error.path]) : error;
  }
}

/** What was asked is understood, and the rules forbid it. Not an `Error`: forecasts throw many, unread. */
export class Refusal {
  constructor(readonly reason: string) {}
}

/** Ends a rule and takes back what it did. Call it before the first roll. */
export function refuse(reason: string): never {
  throw new Refusal(reason);
}
