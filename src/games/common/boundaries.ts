import {
  type Campaign,
  defineEvent,
  definePart,
  type Holder,
  Hook,
  listed,
  titleOf,
} from "../../engine/index.js";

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

export const veilDrawn = defineEvent<{ title: string; subjects: readonly ContentTag[] }>({
  id: "players.veiled",
  say: ({ title, subjects }) =>
    `“${title}” is behind a veil (${inWords(subjects)}). Tell it in outline only.`,
});

function inWords(subjects: readonly ContentTag[]): string {
  return listed(subjects.map((tag) => titleOf(tag).toLowerCase()));
}

function among(subjects: readonly ContentTag[], { tags }: Content): ContentTag[] {
  return tags.filter((tag) => subjects.includes(tag));
}

/** Asks the GM whether to go on, if this crosses one of the table's lines. If they do, reminds them of any veil. */
export function isAllowed(
  holder: Holder,
  content: Content,
  words: { readonly keep: string; readonly another: string },
): boolean {
  const { lines, veils } = holder.campaign.get(boundaries);
  const [crossed, subjects] = [among(lines, content), among(veils, content)];
  const answer =
    crossed.length &&
    holder.choose({
      label: `“${content.title}” crosses a line: ${inWords(crossed)}.`,
      options: [
        { id: "another", label: words.another },
        { id: "keep", label: words.keep },
      ],
      fallback: "keep",
    });
  if (answer === "another") return false;
  if (subjects.length) holder.record(veilDrawn, { title: content.title, subjects });
  return true;
}

export function hasBoundaries(campaign: Campaign): boolean {
  const { lines, veils } = campaign.get(boundaries);
  return lines.length + veils.length > 0;
}

/** Draws a result. While it crosses one of the table's lines, the GM is warned and may draw another. */
export function withinLines<Result>(
  holder: Holder,
  draw: () => Result,
  contentOf: (result: Result) => Content,
): Result {
  for (;;) {
    const result = draw();
    if (!hasBoundaries(holder.campaign)) return result;
    if (isAllowed(holder, contentOf(result), { keep: "Keep it", another: "Draw another" })) return result;
  }
}

/** What a mechanic can put on a player's card, so that a veil can cover it. */
export const contents = new Hook<[campaign: Campaign], Content>("contents");
