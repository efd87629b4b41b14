import type { Campaign } from "../campaign.js";
import { within } from "../errors.js";
import type { Beat, ScriptStep } from "../steps.js";
import { holds } from "./conditions.js";
import { follow } from "./follow.js";
import { titleOfScene } from "./titles.js";

const BY_CHANCE = "chance";

/** Where a story is played once. */
export interface Stage {
  act(beat: Beat): void;
  /** Runs what looks at the campaign as it now stands, and may ask and roll. */
  decide<Answer>(work: (campaign: Campaign) => Answer): Answer;
  begin?(step: ScriptStep): void;
}

export function playOut(step: ScriptStep, stage: Stage): void {
  follow<boolean>(step, true, {
    isEmpty: (isReached) => !isReached,
    join: (all) => all.length > 0,
    act(_, beat) {
      stage.act(beat);
      return true;
    },
    split(_, condition, written) {
      const isSo = stage.decide((campaign) => within(written, () => holds(campaign, condition)));
      return [isSo, !isSo];
    },
    pick(_, open, fork) {
      const taken = stage.decide((campaign) => pickWay(campaign, open, fork));
      return open.map((_way, index) => index === taken);
    },
    begin(_, each) {
      stage.begin?.(each);
      return true;
    },
  });
}

/** The GM picks. Left to chance, it is one die with a face for each point of weight. */
export function pickWay(campaign: Campaign, open: readonly ScriptStep[], fork: ScriptStep): number {
  const options = open.map((way, index) => ({
    id: String(index + 1),
    label: titleOfScene(way, campaign.rulebook),
  }));
  const label = fork.scene ? `${fork.scene}: which way?` : "Which way?";
  const chosen = campaign.choose({
    label,
    options: [...options, { id: BY_CHANCE, label: "Let a die decide" }],
    fallback: BY_CHANCE,
  });
  if (chosen !== BY_CHANCE) return Number(chosen) - 1;
  const faces = open.flatMap(({ weight = 1 }, index) => Array<number>(weight).fill(index));
  return campaign.rollOn({
    label: fork.scene ?? "A fork",
    sides: faces.length,
    read: (face) => faces[face - 1],
    rowAt: (face) => options[faces[face - 1] ?? 0]?.label,
  });
}
