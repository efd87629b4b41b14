import type { Step } from "../../engine/actions.js";
import {
  BadInput,
  defineAction,
  defineEvent,
  type Field,
  list,
  type Mechanic,
  quoted,
  refuse,
  text,
} from "../../engine/index.js";
import { isRecord } from "../../engine/json.js";
import { applyRule } from "../../engine/perform.js";

const step: Field<Step> = {
  label: "Step",
  shape: () => ({ kind: "group", fields: [] }),
  read(raw) {
    if (isRecord(raw) && typeof raw.do === "string" && !/import/i.test(raw.do)) return { ...raw, do: raw.do };
    throw new BadInput(`${quoted(raw)} is not a step that an import can take.`);
  },
};

const remarked = defineEvent<{ text: string }>({
  id: "import.remarked",
  tone: "quiet",
  say: ({ text }) => text,
});

export const bringingIn: Mechanic = {
  id: "import",
  title: "Importing",
  kinds: [remarked],
  actions: [
    defineAction({
      id: "import",
      label: "Import",
      help: "Stores all that was read from a file as one action, so that one undo takes it back.",
      unlisted: true,
      inputs: {
        steps: list({ label: "Steps", most: 1000 }, step),
        remarks: list({ label: "Remarks for the journal", most: 400 }, text({ label: "Remark", long: true })),
      },
      rule(campaign, { steps, remarks }) {
        if (!steps.length) refuse("There is nothing new to import.");
        for (const each of steps) {
          const refusal = applyRule(campaign, each);
          if (refusal) refuse(refusal);
        }
        for (const remark of remarks) campaign.record(remarked, { text: remark });
      },
    }),
  ],
};
