import {
  type Campaign,
  choice,
  defineAction,
  defineEvent,
  definePart,
  flag,
  loosely,
  number,
  refuse,
  type StoredKind,
  text,
} from "../../../engine/index.js";

export interface Act {
  readonly act: string;
  readonly chance: number;
  readonly unholy: boolean;
}

const MOST_ACTS = 200;

/** The GM's own price list of wickedness, mildest first. */
const ledger = definePart<{ acts: readonly Act[] }>({ id: "powers.acts", initial: { acts: [] } });

export function actsOf(campaign: Campaign): readonly Act[] {
  return campaign.get(ledger).acts;
}

export function actNamed(campaign: Campaign, name: string): Act | undefined {
  return actsOf(campaign).find(({ act }) => loosely(act) === loosely(name));
}

const listChanged = defineEvent<{ act: string; chance: number | null }>({
  id: "powers.act-listed",
  tone: "quiet",
  say: ({ act, chance }) =>
    chance === null ? `“${act}” leaves the list of acts.` : `“${act}” is on the list of acts, at ${chance}%.`,
});

function actsBesides(campaign: Campaign, name: string): Act[] {
  return actsOf(campaign).filter(({ act }) => loosely(act) !== loosely(name));
}

function listAct(campaign: Campaign, { act, chance, unholy }: Act): void {
  const acts = [...actsBesides(campaign, act), { act, chance, unholy }];
  if (acts.length > MOST_ACTS) refuse(`The list holds at most ${MOST_ACTS} acts.`);
  campaign.set(ledger, {
    acts: acts.sort((a, b) => a.chance - b.chance || a.act.localeCompare(b.act, "en")),
  });
  campaign.record(listChanged, { act, chance });
}

export const chanceField = number({
  label: "Chance to fail (%)",
  help: "Usually 1 to 10, and 100 for the very worst.",
  min: 1,
  max: 100,
});

export const unholyField = flag({
  label: "It is unholy",
  help: "It offends a god, so atonement can undo it.",
});

export const actActions = [
  defineAction({
    id: "powers.act.add",
    label: "Add to your list of acts",
    help: "Keeps an act and its percentage, to use again. An act of the same name is replaced.",
    group: "Powers check",
    inputs: { act: text({ label: "The act" }), chance: chanceField, unholy: unholyField },
    rule: listAct,
  }),
  defineAction({
    id: "powers.act.remove",
    label: "Remove from your list of acts",
    help: "Forgets an act. Checks already made for it stand.",
    inputs: {
      act: choice({
        label: "The act",
        options: (campaign) => actsOf(campaign).map(({ act }) => ({ id: act, label: act })),
      }),
    },
    unavailable: (campaign) => (actsOf(campaign).length ? undefined : "Your list of acts is empty."),
    rule(campaign, { act }) {
      campaign.set(ledger, { acts: actsBesides(campaign, act) });
      campaign.record(listChanged, { act, chance: null });
    },
  }),
];

export const actsKinds: readonly StoredKind[] = [ledger, listChanged];
