import type { ContentTag } from "../../../common/boundaries.js";
import type { Luck } from "../../../common/luck.js";
import { type Ghost, type Omen, USUAL_FOE } from "../ghost.js";
import type { Story, Theme } from "./theme.js";

/** In a fresh order, less any that cross a line. Every second one hints at the rite, until the hints run out. */
function omensOf(theme: Theme, story: Story, lines: readonly ContentTag[], luck: Luck): Omen[] {
  const omen = (text: string, hint: boolean, own: ContentTag[] = []): Omen => ({
    text,
    hint,
    tags: [...theme.tags, ...own],
  });
  const harmless = luck.shuffled(theme.omens).flatMap((written) => {
    const [text, ...tags] = typeof written === "string" ? [written] : written;
    return tags.some((tag) => lines.includes(tag)) ? [] : omen(text, false, tags);
  });
  return harmless.flatMap((each, turn) => {
    const errand = story.errands[turn];
    return errand ? [each, omen(errand.hint, true)] : each;
  });
}

export function ghostOf(
  theme: Theme,
  story: Story,
  manifests: Ghost["manifests"],
  lines: readonly ContentTag[],
  luck: Luck,
): Ghost {
  return {
    name: luck.pick(story.names),
    tether: story.tether,
    themes: theme.motifs,
    rite: story.rite,
    tasks: story.errands.map(({ task, at }) => ({ task, point: at, done: false })),
    manifests,
    appearance: story[manifests],
    adversary: { ...USUAL_FOE, rank: USUAL_FOE.rank + luck.between(0, 2), entry: theme.adversary },
    omens: omensOf(theme, story, lines, luck),
  };
}
