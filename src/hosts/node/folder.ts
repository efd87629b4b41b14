import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Connection, Disk, FileFacts } from "../../store/disk.js";
import { explainingStorage } from "../../store/errors.js";
import { newKey } from "../../store/keys.js";
import { collectStatements, Libsql } from "./libsql.js";

const UNFINISHED = "unfinished-lychgate-";
/** No copy takes this long, so an older one was left by a program that was killed. */
const ABANDONED_MS = 10 * 60 * 1000;

/** A folder of this computer. */
export class Folder implements Disk {
  readonly letGo = collectStatements;

  constructor(private readonly path: string) {
    explainingStorage(path, () => mkdirSync(path, { recursive: true }));
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  list(folder: string): string[] {
    const names = existsSync(this.pathOf(folder)) ? readdirSync(this.pathOf(folder)) : [];
    // On a memory stick or a shared drive, macOS puts `._x.lychgate` beside `x.lychgate`.
    return names.filter((name) => !name.startsWith("._"));
  }

  factsOf(name: string): FileFacts | undefined {
    const found = statSync(this.pathOf(name), { throwIfNoEntry: false });
    if (!found) return undefined;
    const { ino, size, mtimeMs, ctimeMs } = found;
    return { modified: mtimeMs, size, stamp: `${ino} ${size} ${mtimeMs} ${ctimeMs}` };
  }

  connect(name: string): Connection {
    // Given a link to a file that has gone, SQLite would make an empty one there.
    return new FolderConnection(realpathSync(this.pathOf(name)), this.path);
  }

  draft(bytes?: Uint8Array): Connection {
    if (!bytes) return new FolderConnection(":memory:", this.path);
    const path = unfinishedIn(this.path);
    try {
      writeFileSync(path, bytes);
      return new FolderConnection(path, this.path, () => discard(path));
    } catch (error) {
      discard(path);
      throw error;
    }
  }

  read(name: string): Uint8Array {
    return readFileSync(this.pathOf(name));
  }

  move(from: string, to: string): void {
    mkdirSync(dirname(this.pathOf(to)), { recursive: true });
    renameSync(this.pathOf(from), this.pathOf(to));
  }

  remove(name: string): void {
    rmSync(this.pathOf(name), { force: true, recursive: true });
  }
}

class FolderConnection extends Libsql {
  constructor(
    path: string,
    private readonly folder: string,
    private readonly onClosed?: () => void,
  ) {
    super(path);
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.withCopyIn(tmpdir(), (copy) => readFileSync(copy));
  }

  saveAs(name: string): void {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    this.withCopyIn(dirname(path), (copy) => claim(path, copy));
  }

  override close(): void {
    super.close();
    this.onClosed?.();
  }

  private withCopyIn<Result>(folder: string, use: (copy: string) => Result): Result {
    const copy = unfinishedIn(folder);
    const file = openSync(copy, "wx", 0o600);
    try {
      try {
        this.run("VACUUM INTO ?", [copy]);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      return use(copy);
    } finally {
      discard(copy);
    }
  }
}

/** Gives a copy its name, unless another program has just taken it. A rename would write over theirs. */
function claim(path: string, copy: string): void {
  try {
    linkSync(copy, path);
  } catch (error) {
    if (existsSync(path)) throw error;
    // A memory stick has no hard links.
    renameSync(copy, path);
  }
}

/** A new name for a file in the making. Those that were abandoned in the folder go. */
function unfinishedIn(folder: string): string {
  for (const path of readdirSync(folder).flatMap((name) =>
    name.startsWith(UNFINISHED) ? join(folder, name) : [],
  )) {
    const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - modified > ABANDONED_MS) discard(path);
  }
  return join(folder, UNFINISHED + newKey());
}

function discard(path: string): void {
  try {
    for (const each of [path, `${path}-journal`]) rmSync(each, { force: true });
  } catch {
    // Windows still has it open, and a later sweep will take it.
  }
}
