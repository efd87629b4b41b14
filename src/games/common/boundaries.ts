import { definePart, type Holder, listed, titleOf } from "../../engine/index.js";

/** What a symptom, a disorder or a piece of generated text may touch on. */
export const CONTENT_TAGS = [
  "addiction",
  "animal-harm",
  "blood-and-gore",
  "body-horror",
  "confinement",
  "disease",
  "drowning",
  "eyes",
  "fire",
  "harm-to-children",
  "insects-and-vermin",
  "loss-of-control",
  "mental-illness",
  "self-harm",
  "starvation",
] as const;

export type ContentTag = (typeof CONTENT_TAGS)[number];

export interface Content {
  readonly title: string;
  readonly tags: readonly ContentTag[];
}

/** A line is never crossed. A veil may happen, off stage. */
export const boundaries = definePart<{ lines: readonly ContentTag[]; veils: readonly ContentTag[] }>({
  id: "boundaries",
  neverSecret: true,
  initial: { lines: [], veils: [] },
});

/** Draws a result. While it crosses one of the table's lines, the GM is warned and may draw another. */
export function withinLines<Result>(
  holder: Holder,
  draw: () => Result,
  contentOf: (result: Result) => Content,
): Result {
  const { lines } = holder.campaign.get(boundaries);
  for (;;) {
    const result = draw();
    if (!lines.length) return result;
    const { title, tags } = contentOf(result);
    const crossed = tags.filter((tag) => lines.includes(tag)).map((tag) => titleOf(tag).toLowerCase());
    if (!crossed.length) return result;
    const answer = holder.choose({
      label: `“${title}” crosses a line: ${listed(crossed)}.`,
      options: [
        { id: "another", label: "Draw another" },
        { id: "keep", label: "Keep it" },
      ],
      fallback: "keep",
    });
    if (answer === "keep") return result;
  }
}
