import { Parser } from "htmlparser2";
import { fromMarkdown } from "mdast-util-from-markdown";
import { asTyped } from "../engine/index.js";
import { escapeHtml } from "../engine/words.js";
import { raised } from "./footnotes.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: text copied from a terminal begins each with Escape.
const TERMINAL_COLOURS = /\x1B\[[\d;?]*[A-Za-z]/g;

/** Without what cannot be seen, such as a PDF's soft hyphens. */
export function tidy(text: string): string {
  return asTyped(text.replace(TERMINAL_COLOURS, "").normalize("NFC"))
    .replace(/[\f\v\u2028\u2029]/g, "\n")
    .replace(/[\u00AD\u200B\u2060\uFEFF\u200E\u200F]|(?![\n\t])\p{Cc}/gu, "");
}

export function oneLine(text: string): string {
  return tidy(text).replace(/\s+/g, " ").trim();
}

const PARTS_WORDS = /^(p|br|div|li|tr|td|th|h\d)$/;

export function withoutHtml(html: string): string {
  let [text, isRaised] = ["", false];
  const onTag = (isOpen: boolean) => (tag: string) => {
    if (PARTS_WORDS.test(tag)) text += " ";
    if (tag === "sup") isRaised = isOpen;
  };
  const ontext = (words: string): string => (text += isRaised ? raised(words) : words);
  new Parser({ onopentagname: onTag(true), onclosetag: onTag(false), ontext }).end(html);
  return tidy(text);
}

/** A line is read by itself, and its number or bullet matters to a table. */
const ONE_LINE = {
  disable: { null: ["list", "codeIndented", "codeFenced", "thematicBreak", "definition", "htmlFlow"] },
};
const LONGEST_MARKED_UP = 5000;

interface MarkdownNode {
  readonly type: string;
  readonly value?: string;
  readonly alt?: string | null;
  readonly children?: readonly MarkdownNode[];
}

/** Its words, with no markup but the HTML that was written among them. */
function htmlIn({ type, value, alt, children = [] }: MarkdownNode): string {
  const words = value ?? alt;
  if (typeof words !== "string") return children.map(htmlIn).join("");
  return type === "html" ? words : escapeHtml(words);
}

/** A line of Markdown as it reads on the page. */
export function withoutMarkdown(line: string): string {
  if (line.length > LONGEST_MARKED_UP || !/[*_`#>[<&\\]/.test(line)) return tidy(line);
  const marked = line.replace(/\[\^(\d{1,2})\]/g, (_, digits) => raised(digits));
  return withoutHtml(htmlIn(fromMarkdown(marked, { extensions: [ONE_LINE] })));
}

/** Spreadsheets run a cell that begins like a formula. A leading apostrophe is their mark for text. */
export const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;
