/** A request that was understood and not carried out. Nothing was changed. */
export class Declined extends Error {
  override readonly name = "Declined";

  constructor(
    /** `stale`: it was made from an old view. `waiting`: another action is waiting for dice. */
    readonly why: "refused" | "stale" | "waiting" | "missing" | "storage",
    message: string,
  ) {
    super(message);
  }
}

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [
    /^QUOTA/,
    "this browser has no room left. Save your campaigns to files, and destroy those that you can spare",
  ],
  [/FULL|ENOSPC|EDQUOT/, "the disk is full. Free some space and try again"],
  [/EFBIG/, "it would be larger than this disk lets a file be"],
  [/READONLY|CANTOPEN|PERM|EACCES|EROFS/, "it or its folder is read-only, or closed to this user"],
  [/NOTADB/, "it is not a Lychgate campaign"],
  [/CORRUPT/, "it is damaged or cut short. Restore one of its backups"],
  [/BUSY|LOCKED/, "another program is holding it. Try again in a moment"],
  [/IOERR|EIO/, "the disk reported an error, and may be full"],
  [/ENOENT/, "it has been moved or removed"],
  [/ENOTDIR|EEXIST|EISDIR|ELOOP/, "a file is where a folder should be, or the reverse"],
];

/** Runs `work`, and puts any complaint of SQLite's or the disk's into plain words. */
export function explainingStorage<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code = "", message = "" } = error as { code?: string; message?: string };
    // libsql gives no code when it cannot open a file at all.
    const reported = message.startsWith("ConnectionFailed") ? "CANTOPEN" : code;
    const cause = CAUSES.find(([pattern]) => pattern.test(reported))?.[1];
    throw cause ? new Declined("storage", `Cannot use ${file}: ${cause}. Nothing was changed.`) : error;
  }
}

/** For reading a campaign, where any failure that has no other cause means that the file holds nonsense. */
export function explainingDamage<Result>(file: string, work: () => Result): Result {
  try {
    return explainingStorage(file, work);
  } catch (error) {
    if (error instanceof Declined) throw error;
    const detail = (error as Error).message?.slice(0, 120);
    throw new Declined(
      "storage",
      `Cannot use ${file}: it is damaged (${detail}). Restore one of its backups.`,
    );
  }
}
