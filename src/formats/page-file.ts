import { stringify } from "yaml";
import { BadInput, type Campaign, loosely } from "../engine/index.js";
import { isRecord } from "../engine/json.js";
import { LONGEST_PAGE } from "../games/common/pages/save.js";
import { PAGE_KINDS, type Page, type PageKind } from "../games/common/pages/shelf.js";
import { yamlDocumentsIn } from "../scenario/yaml-documents.js";
import { decode } from "./decode.js";
import { splitFrontMatter } from "./front-matter.js";

const TITLE = /^# +(.+)(?:\n|$)/;
const GM_HEADING = /^#{1,6} +(?:GM['’]?s? notes|GM only|For the GM(?: alone)?|Secrets?):?[ \t]*$/im;
/** Obsidian hides these from a reader, and so do other editors the HTML kind. */
const COMMENT = /%%(.*?)%%|<!--(.*?)-->/gs;
/** Text and notes, at four bytes a character. */
const MOST_BYTES = 8 * LONGEST_PAGE;

export interface PageInFile {
  readonly title: string;
  readonly kind?: PageKind;
  readonly place?: string;
  readonly text: string;
  readonly gmNotes: string;
}

/** A file's name, as a page's title. */
export function titleFrom(file: string): string {
  return asTitle(file.replace(/^.*[/\\]|\.\w+$/g, "")) || "Untitled";
}

function asTitle(words: string): string {
  return words.replace(/[[\]|]/g, "").trim();
}

function propertiesIn(yaml: string): Record<string, string> {
  let parsed: unknown;
  try {
    const [document] = yamlDocumentsIn(yaml, { schema: "failsafe" });
    if (document?.errors[0]) throw document.errors[0];
    parsed = document?.toJS();
  } catch {
    throw new BadInput("The properties at its top, between the lines of ---, are not YAML.");
  }
  const entries = Object.entries(isRecord(parsed) ? parsed : {});
  return Object.fromEntries(entries.map(([key, value]) => [loosely(key), String(value)]));
}

/** A Markdown note. What follows a heading such as "GM's notes" is for the GM alone, as are its comments. */
export function pageIn(file: string, bytes: Uint8Array): PageInFile {
  if (bytes.length > MOST_BYTES)
    throw new BadInput(`Too long for a page. The limit is ${LONGEST_PAGE} characters.`);
  const whole = decode(bytes).replace(/\r\n?/g, "\n").trim();
  if (whole.includes("\0")) throw new BadInput("This is neither Markdown nor a PNG, JPEG or WebP picture.");
  const note = splitFrontMatter(whole);
  const { title, kind, type, place } = propertiesIn(note.properties);
  const body = note.body.trim();
  const heading = TITLE.exec(body)?.[1];
  const isTitled = heading !== undefined && !GM_HEADING.test(`# ${heading}`);
  const [open = "", ...hidden] = (isTitled ? body.replace(TITLE, "") : body).split(GM_HEADING);
  const comments = [...open.matchAll(COMMENT)].map(([, obsidian, html]) => obsidian ?? html ?? "");
  return {
    title: asTitle(title ?? (isTitled ? heading : "")) || titleFrom(file),
    kind: PAGE_KINDS.find((each) => each === loosely(kind ?? type ?? "").replace("npc", "person")),
    place: place && asTitle(place),
    text: open.replace(COMMENT, "").trim(),
    gmNotes: [...comments, ...hidden]
      .map((each) => each.trim())
      .filter(Boolean)
      .join("\n\n"),
  };
}

/** As `pageIn` reads it. `picture` is the name of a file beside it. */
export function pageMarkdown(campaign: Campaign, page: Page, picture?: string): string {
  const { title, kind, text, gmNotes } = page;
  const place = campaign.places.find(({ id }) => id === page.place)?.name;
  const blocks = [
    `---\n${stringify({ kind, place, picture })}---`,
    `# ${title}`,
    text,
    gmNotes && `## GM's notes\n\n${gmNotes}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
