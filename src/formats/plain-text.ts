import { Parser } from "htmlparser2";
import { fromMarkdown } from "mdast-util-from-markdown";
import { isMap, parseDocument } from "yaml";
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

const PARTS_WORDS = /^(p|br|div|li|tr|td|th|h\d)$/;

export function withoutHtml(html: string): string {
  let text = "";
  const part = (tag: string): void => {
    if (PARTS_WORDS.test(tag)) text += " ";
  };
  new Parser({ onopentagname: part, onclosetag: part, ontext: (words) => (text += words) }).end(html);
  return tidy(text);
}

/** Two rules with something else between them are not front matter. */
export function withoutFrontMatter(note: string): string {
  const [all, inside = ""] = /^---\n([\s\S]{0,5000}?)\n---(?:\n|$)/.exec(note) ?? [];
  return all && isMap(parseDocument(inside).contents) ? note.slice(all.length) : note;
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

function wordsIn({ type, value, alt, children = [] }: MarkdownNode): string {
  return type === "html" ? withoutHtml(value ?? "") : (value ?? alt ?? children.map(wordsIn).join(""));
}

/** A line of Markdown as it reads on the page. */
export function withoutMarkdown(line: string): string {
  const isPlain = line.length > LONGEST_MARKED_UP || !/[*_`#>[<&\\]/.test(line);
  return tidy(isPlain ? line : wordsIn(fromMarkdown(line, { extensions: [ONE_LINE] })));
}

/** Spreadsheets run a cell that begins like a formula. A leading apostrophe is their mark for text. */
export const LIKE_A_FORMULA = /^'*[=+\-@\t\r]/;
