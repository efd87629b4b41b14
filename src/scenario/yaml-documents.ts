import {
  type Document,
  type ErrorCode,
  isScalar,
  type LineCounter,
  type Node,
  parseAllDocuments,
  visit,
  YAMLParseError,
} from "yaml";
import { quoted } from "../engine/words.js";

/** The parser looks for each one's anchor among all the others. */
const MOST_ALIASES = 2000;

interface Options {
  readonly lineCounter?: LineCounter;
  readonly schema?: "failsafe";
}

/** Parses YAML that a user gave, in time that follows its length. */
export function yamlDocumentsIn(text: string, options: Options = {}): Document.Parsed[] {
  // The parser's own check for a repeated key compares every key with every other.
  const documents = parseAllDocuments(text, {
    ...options,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  for (const document of documents) check(document);
  return documents;
}

function check(document: Document.Parsed): void {
  const complain = ({ range }: Node, code: ErrorCode, cause: string): void => {
    const [start = 0, end = 0] = range ?? [];
    document.errors.push(new YAMLParseError([start, end], code, cause));
  };
  let aliases = 0;
  visit(document, {
    Alias(_, alias) {
      if (aliases++ === MOST_ALIASES)
        complain(alias, "BAD_ALIAS", `A file has at most ${MOST_ALIASES} aliases`);
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) complain(key, "DUPLICATE_KEY", `${quoted(key.value)} is given twice`);
        seen.add(key.value);
      }
    },
  });
}
