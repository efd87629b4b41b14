import { decodeHTMLStrict } from "entities";
import { asTyped } from "../engine/index.js";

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

export function withoutHtml(html: string): string {
  const text = html
    .replace(/<\/?(?:p|br|div|li|tr|td|h\d)\b[^<>]{0,2000}>/gi, " ")
    .replace(/<\/?[a-z][^<>]{0,2000}>/gi, "");
  return tidy(decodeHTMLStrict(text));
}

export function withoutFrontMatter(note: string): string {
  return note.replace(/^---\n[\s\S]{0,5000}?\n---\n/, "");
}

/** A line of Markdown as it reads on the page. */
export function withoutMarkdown(line: string): string {
  const plain = line
    .replace(/^ {0,3}(?:#{1,6} |(?:> ?){1,5})/, "")
    .replace(/!?\[([^[\]]{0,300})\]\((?:[^()]|\([^()]{0,99}\)){0,500}\)/g, "$1")
    .replace(/(?<!\\)(?:\*\*|__)/g, "")
    .replace(/(?<![\w\\])([*_])(?! )(.{1,500}?)(?<![ \\])\1(?!\w)/g, "$2")
    .replace(/\\([!-/:-@[-`{-~])/g, (_, mark: string) => `&#${mark.charCodeAt(0)};`);
  return withoutHtml(plain);
}

/** Spreadsheets run a cell that begins like a formula. A leading apostrophe is their mark for text. */
export const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;
