import {
  character,
  characterAction,
  choice,
  defineAction,
  defineEvent,
  flag,
  nullable,
  optional,
  refuse,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { spendConviction } from "../conviction/points.js";
import { ifFailed } from "../hero/actions.js";
import { skillId, skillName } from "../hero/skills.js";
import { returnToPlay } from "../status.js";
import { beBrave, erasableByBravery, isBrave } from "./brave.js";
import { withoutSanity } from "./house-rules.js";
import { clearBox, clearTrack, hasRecoveryAhead, recoveryCheck, tended } from "./recovery.js";
import { INSANE, isMarked, SANITY } from "./track.js";

export const tendingChanged = defineEvent<{ helper: string | null }>({
  id: "true20.tendingChanged",
  topic: SANITY,
  say: ({ helper }, name) =>
    helper ? `${helper} looks after ${name}.` : `${name} is left to recover alone.`,
});

const HELPING_SKILLS = ["knowledge-behavioral-sciences", "diplomacy", "bluff", "intimidate"].map(skillName);

export const recoveryActions = [
  characterAction({
    id: "sanity.rally",
    label: "Rally with Conviction",
    help: "Spends a point for a recovery check from being terrified or frightened, without waiting the minute.",
    group: "Recover",
    inputs: {
      mark: optional(
        choice({
          label: "From being",
          help: "The worse, if left out.",
          options: ["frightened", "terrified"],
        }),
      ),
      ifFailed,
    },
    unavailable: withoutSanity,
    rule(each, input) {
      const mark = input.mark ?? (isMarked(each, "terrified") ? "terrified" : "frightened");
      if (!isMarked(each, mark)) refuse(`${each.name} is not ${input.mark ?? "frightened or terrified"}.`);
      spendConviction(each, "a recovery check");
      recoveryCheck(each, mark, { ifFailed: input.ifFailed });
    },
  }),
  characterAction({
    id: "sanity.brave",
    label: "Be Brave",
    help: "A hero with that core ability spends Conviction to erase startled, spooked and scared.",
    inputs: {},
    unavailable: withoutSanity,
    rule(each) {
      if (!isBrave(each)) refuse(`${each.name}'s core ability is not Brave.`);
      if (!erasableByBravery(each).length) refuse(`${each.name} is not startled, spooked or scared.`);
      beBrave(each);
    },
  }),
  defineAction({
    id: "sanity.tend",
    label: "Help someone recover",
    help: "One helper rolls to Aid each recovery check, for +2, while the two are together.",
    group: "Recover",
    inputs: {
      who: character({ label: "Who" }),
      helper: nullable(character({ label: "Helper" })),
      skill: text({ label: "Skill", initial: HELPING_SKILLS[0], suggestions: () => HELPING_SKILLS }),
    },
    unavailable: withoutSanity,
    rule(_, { who, helper, skill }) {
      if (!who.inPlay || !hasRecoveryAhead(who)) refuse(`${who.name} has no recovery check to make.`);
      if (helper === who) refuse("Nobody can be their own helper.");
      if (helper && !helper.inPlay) refuse(`${helper.name} is out of play.`);
      if (helper) assertCanAct(helper, "help");
      who.stop(tended);
      if (helper) who.start(tended, { helper: helper.id, skill: skillId(skill) }, null);
      who.record(tendingChanged, { helper: helper?.name ?? null });
    },
  }),
  characterAction({
    id: "sanity.restore",
    label: "Restore the insane",
    help: "By the Narrator's leave, sorcery or long counselling brings a character back into play.",
    group: "Recover",
    evenOutOfPlay: true,
    inputs: {
      whole: flag({
        label: "Clear the whole track",
        help: "Otherwise the other boxes stay, to be recovered from or traded for a disorder.",
        initial: true,
      }),
    },
    rule(each, { whole }) {
      if (each.status !== INSANE.id) refuse(`${each.name} is not insane.`);
      returnToPlay(each);
      if (whole) clearTrack(each);
      else clearBox(each, "insane");
    },
  }),
];
