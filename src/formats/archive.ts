import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { within } from "../engine/errors.js";
import { BadInput } from "../engine/index.js";
import { DICE_MODES, type JournalEntry, type Pending } from "../engine/journal.js";
import { isRecord, same } from "../engine/json.js";
import type { World } from "../engine/world.js";
import { gameNamed, rulebookOf } from "../games/index.js";
import type { Settings } from "../views/settings.js";
import { decode } from "./decode.js";
import { documentsIn } from "./foundry.js";
import { FORMAT_VERSION, Migration, reshapingsSince } from "./migrations/migration.js";

/** For export and import alike. A string can hold little more. */
export const LARGEST_ARCHIVE_MB = 400;

const MOST_BYTES = LARGEST_ARCHIVE_MB * 2 ** 20;
/** More than an export puts around any piece of itself. */
const FRAME_BYTES = 40;
const FORMAT = "lychgate-campaign";
const STANDINGS = ["done", "undone", "dropped", "fixed", "marker"];

/** A whole campaign. See docs/import-export.md. */
export interface Archive {
  readonly settings: Settings;
  readonly opening: World;
  readonly entries: readonly JournalEntry[];
  readonly pending: Pending | null;
  /** The pictures of its pages, by id. */
  readonly images?: Iterable<readonly [string, Uint8Array]>;
}

export const BETWEEN_ENTRIES = ",\n    ";

/**
 * An entry to a line, so that two exports can be compared. `lines` are runs of entries, as JSON.
 * `world` is for other programs: the entries give it too.
 */
export function archiveJson(
  { settings, opening, pending, images = [] }: Omit<Archive, "entries">,
  world: World,
  lines: readonly string[],
): string {
  const head = Object.entries({ format: FORMAT, version: FORMAT_VERSION, settings, world, pending, opening })
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)},\n`)
    .join("");
  const pictures = Array.from(images, ([id, bytes]) => `${JSON.stringify(id)}: "${toBase64(bytes)}"`);
  if (isTooLarge([head, ...lines, ...pictures])) {
    throw new BadInput(
      `As JSON this campaign would pass the limit of ${LARGEST_ARCHIVE_MB} MB. Save it as a .lychgate file instead.`,
    );
  }
  const album = pictures.length ? `  "images": {\n    ${pictures.join(BETWEEN_ENTRIES)}\n  },\n` : "";
  return `{\n${head}${album}  "entries": [\n    ${lines.join(BETWEEN_ENTRIES)}\n  ]\n}\n`;
}

function isTooLarge(pieces: readonly string[]): boolean {
  const total = (sizeOf: (piece: string) => number): number =>
    pieces.reduce((sum, piece) => sum + sizeOf(piece) + FRAME_BYTES, 0);
  // A character takes at most three bytes, so most campaigns need no counting.
  return (
    total(({ length }) => 3 * length) > MOST_BYTES && total((piece) => new Blob([piece]).size) > MOST_BYTES
  );
}

/** The campaign in a file, checked by replaying it, in the present format. Nothing if the file is not one that Lychgate exported. */
export function archiveIn(bytes: Uint8Array): Archive | undefined {
  if (bytes.length > MOST_BYTES) throw new BadInput(`Too large. The limit is ${LARGEST_ARCHIVE_MB} MB.`);
  const text = decode(bytes).trim();
  const [json] = text.startsWith("{") && text.includes(`"${FORMAT}"`) ? documentsIn(text) : [];
  if (!isRecord(json) || json.format !== FORMAT) return undefined;
  const { version, settings, opening, entries, pending = null, images = {} } = json;
  if (typeof version === "number" && version > FORMAT_VERSION) {
    throw new BadInput(
      `This campaign is in format ${version}, and this Lychgate reads up to format ${FORMAT_VERSION}. Update Lychgate.`,
    );
  }
  const damaged = (what: string): BadInput =>
    new BadInput(`This looks like an exported campaign, but ${what} is missing or damaged.`);
  if (!Number.isInteger(version) || Number(version) < 1) throw damaged('"version"');
  if (!areSettings(settings)) throw damaged('"settings"');
  if (!isRecord(opening)) throw damaged('"opening"');
  if (!Array.isArray(entries)) throw damaged('"entries"');
  within(["opening"], () => gameNamed(opening.game));
  const reading = <Value>(what: string, read: () => Value): Value => {
    try {
      return read();
    } catch {
      throw damaged(what);
    }
  };
  const reshapings = reshapingsSince(Number(version));
  const migration = reading('"opening"', () => new Migration(opening as unknown as World, reshapings));
  const start = migration.world;
  const journal = entries.map((old, index) =>
    reading(`entry ${index + 1}`, () => {
      if (!isEntry(old, index + 1)) throw new TypeError();
      const entry = migration.entry(old);
      entry.events.forEach(rulebookOf(migration.world).sentenceOf);
      return entry;
    }),
  );
  // An edit to `world` alone would otherwise be lost without a word.
  if (json.world !== undefined && !same(json.world, migration.stored)) {
    throw new BadInput(
      'This looks like an exported campaign, but its entries do not lead to its "world". If you edited the entries, remove "world".',
    );
  }
  return {
    settings: reading('"settings"', () => migration.settings(settings)),
    opening: start,
    entries: journal,
    images: reading('"images"', () =>
      Object.entries(images as object).map(([id, text]) => [id, fromBase64(text)] as const),
    ),
    pending: reading('"pending"', () => migration.pending(pending as Pending | null)),
  };
}

function areSettings(settings: unknown): settings is Settings {
  return (
    isRecord(settings) &&
    typeof settings.name === "string" &&
    typeof settings.secret === "boolean" &&
    DICE_MODES.some((mode) => mode === settings.dice) &&
    isRecord(settings.visibility)
  );
}

function isEntry(entry: unknown, position: number): entry is JournalEntry {
  return (
    isRecord(entry) &&
    entry.position === position &&
    Number.isInteger(entry.at) &&
    typeof entry.secret === "boolean" &&
    STANDINGS.includes(entry.standing as string) &&
    isRecord(entry.step) &&
    typeof entry.step.do === "string"
  );
}
