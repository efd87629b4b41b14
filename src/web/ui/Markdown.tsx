import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { createElement, Fragment, type ReactElement, type ReactNode, useMemo } from "react";
import { LINK } from "../../games/common/pages/links.js";
import "./markdown.css";

const DEEPEST = 24;
const TAGS: Partial<Record<Nodes["type"], string>> = {
  paragraph: "p",
  emphasis: "em",
  strong: "strong",
  blockquote: "blockquote",
  listItem: "li",
};

type Link = (title: string, words: string) => ReactNode;

interface MarkdownProps {
  readonly text: string;
  readonly className?: string;
  /** Draws a `[[link]]`. Without it, one is only its words. */
  readonly link?: Link;
}

/** Makes elements and never HTML, so markup in the text stays text, and it loads nothing from anywhere. */
export default function Markdown({
  text,
  className = "",
  link = (_, words) => words,
}: MarkdownProps): ReactElement {
  const tree = useMemo(() => fromMarkdown(text), [text]);
  return <div className={`markdown ${className}`}>{drawn(tree, link, 0)}</div>;
}

function drawn(node: Nodes, link: Link, depth: number): ReactNode {
  if (depth > DEEPEST) return "…";
  const inner = "children" in node ? node.children.map((child) => drawn(child, link, depth + 1)) : [];
  switch (node.type) {
    case "text":
      return linked(node.value, link);
    case "html":
      return node.value;
    case "inlineCode":
      return <code>{node.value}</code>;
    case "code":
      return <pre>{node.value}</pre>;
    case "break":
      return <br />;
    case "thematicBreak":
      return <hr />;
    case "image":
    case "imageReference":
      return node.alt;
    case "heading":
      return createElement("p", { className: `heading level-${node.depth}` }, ...inner);
    case "list":
      return createElement(node.ordered ? "ol" : "ul", { start: node.start ?? undefined }, ...inner);
    case "link":
      return /^https?:\/\//i.test(node.url)
        ? createElement("a", { href: node.url, target: "_blank", rel: "noreferrer" }, ...inner)
        : createElement(Fragment, null, ...inner);
    default:
      return createElement(TAGS[node.type] ?? Fragment, null, ...inner);
  }
}

function linked(text: string, link: Link): ReactNode {
  // Each link splits off its title and its own words.
  const pieces = text.split(LINK).map((piece, at, all) => {
    if (at % 3 === 1) return link(piece.trim(), all[at + 1] ?? piece);
    return at % 3 ? null : piece;
  });
  return createElement(Fragment, null, ...pieces);
}
