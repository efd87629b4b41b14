import {
  type Character,
  characterAction,
  characterTimer,
  choice,
  defineAction,
  defineEvent,
  duration,
  keysOf,
  listed,
  type Mechanic,
  number,
  OWN_SHEET,
  optional,
  ROUND,
  refuse,
  signed,
  titleOf,
  who,
} from "../../../engine/index.js";
import { afflicted, inflict, lift } from "../conditions/conditions.js";
import type { Condition } from "../conditions/table.js";
import { saves } from "../creature/checks.js";
import { levelOf } from "../creature/creature.js";
import { inflictForEncounter } from "../encounter/encounter.js";
import { hasMet, meet } from "../encounter/met.js";
import { exposuresKinds, faceParalysis } from "./exposures.js";
import { DREADS, type Dread, SEVERITIES, UNHARMED } from "./ladders.js";

const KINDS = keysOf(DREADS);

const DEGREES = ["0", "2", "3", "4"].map((id) => ({ id, label: id === "0" ? "No" : `+${id}` }));

export interface DreadDifficulty {
  readonly dc: number;
  /** What raised it from 10. Nothing, if the GM fixed it. */
  readonly sum: readonly string[];
}

function difficultyOf(
  facing: readonly Character[],
  { dc, horror, danger, adjustment }: { dc?: number; horror: string; danger: string; adjustment: number },
): DreadDifficulty {
  if (dc !== undefined) return { dc, sum: [] };
  const level = Math.floor(facing.reduce((sum, each) => sum + levelOf(each), 0) / facing.length);
  const raises = Object.entries({
    level,
    horror: Number(horror),
    danger: Number(danger),
    "the GM's say": adjustment,
  });
  return {
    dc: raises.reduce((sum, [, raise]) => sum + raise, 10),
    sum: raises.flatMap(([why, raise]) => (raise ? [`${signed(raise)} for ${why}`] : [])),
  };
}

const called = defineEvent<DreadDifficulty & { kind: string }>({
  id: "d20.dread.called",
  say: ({ kind, dc, sum }) => `A save against ${kind}, DC ${dc}${sum.length ? `: ${listed(sum)}` : ""}.`,
});

interface Terms {
  readonly kind: string;
  readonly dc: number;
  readonly save: Dread["save"];
  readonly time: Dread["lasts"];
  readonly onFail: Condition;
  readonly onSave: Condition | undefined;
}

function face(character: Character, { kind, dc, save, time, onFail, onSave }: Terms): void {
  const condition = saves(character, save, dc, kind) ? onSave : onFail;
  if (!condition) return;
  inflict(character, condition, time ? character.rollDuration(time, "Duration") : null, kind);
  if (condition === "paralyzed") faceParalysis(character, dc);
}

const dreadSave = defineAction({
  id: "dread.save",
  label: "Call a dread save",
  help: "The DC is 10 + their average level, raised for horror and for danger.",
  group: "Dread",
  inputs: {
    who,
    kind: choice({
      label: "Dread",
      initial: "shock",
      options: KINDS.map((id) => ({ id, label: titleOf(id), help: DREADS[id].help })),
    }),
    onFail: choice({ label: "Failing", options: SEVERITIES, initial: "mild" }),
    onSave: choice({
      label: "Passing",
      options: [UNHARMED, ...SEVERITIES.slice(0, 2)],
      initial: "none",
    }),
    horror: choice({ label: "Someone they know is involved", options: DEGREES, initial: "0" }),
    danger: choice({ label: "They are in plain danger", options: DEGREES, initial: "0" }),
    for: optional(duration({ label: "Lasts", help: "The kind's usual time, if left out.", rare: true })),
    adjustment: number({ label: "Change to the DC", min: -30, max: 30, initial: 0, rare: true }),
    dc: optional(number({ label: "Or a fixed DC", min: 0, max: 99, rare: true })),
    save: optional(
      choice({
        label: "Another save",
        options: [
          { id: "fort", label: "Fortitude" },
          { id: "will", label: "Will" },
        ],
        rare: true,
      }),
    ),
  },
  picture: (campaign, { who = campaign.party, ...input }) =>
    difficultyOf(
      who.filter(({ inPlay }) => inPlay),
      input,
    ),
  rule(campaign, { who = campaign.party, kind, ...input }) {
    const facing = who.filter((character) => character.inPlay);
    if (!facing.length) refuse("Nobody is in play to face it.");
    const { ladder, lasts, save }: Dread = DREADS[kind];
    const rungOf = (severity: string): number => SEVERITIES.findIndex(({ id }) => id === severity);
    const [onFail, onSave] = [ladder[rungOf(input.onFail)], ladder[rungOf(input.onSave)]];
    if (!onFail) refuse(`The worst that ${kind} does is grave: ${ladder.at(-1)}.`);
    if (rungOf(input.onSave) >= rungOf(input.onFail)) refuse("A success must be milder than a failure.");

    const { dc, sum } = difficultyOf(facing, input);
    campaign.record(called, { kind, dc, sum });

    campaign.inTurn(facing, face, {
      kind,
      dc,
      save: input.save ?? save,
      time: input.for ?? lasts,
      onFail,
      onSave,
    });
  },
});

const AURA = "a devil's aura";

const shakingOff = characterTimer<{ dc: number }>({
  id: "d20.dread.aura",
  phase: "recovery",
  upcoming: ({ name }, { dc }) => ({ text: `${name} tries to shake off ${AURA}, DC ${dc}` }),
  fire(character, { dc }) {
    if (!isHeldByAura(character)) return;
    if (saves(character, "will", dc, AURA)) lift(character, ({ source }) => source === AURA);
    else character.start(shakingOff, { dc }, ROUND);
  },
});

function isHeldByAura(character: Character): boolean {
  return character.timer(afflicted, { condition: "stunned", source: AURA }) !== undefined;
}

const devilsAura = characterAction({
  id: "dread.aura",
  label: "Face a devil's aura",
  help: "In place of its fear: Will or be stunned, with a new save each round.",
  group: "Dread",
  inputs: { dc: number({ label: "The aura's DC", min: 0, max: 99, initial: 17 }) },
  rule(character, { dc }) {
    if (isHeldByAura(character)) refuse(`${character.name} is already stunned by the aura.`);
    if (saves(character, "will", dc, AURA)) return;
    meet(character, AURA);
    inflict(character, "stunned", null, AURA);
    character.stop(shakingOff);
    character.start(shakingOff, { dc }, ROUND);
  },
});

const MUMMY = "a mummy's despair";

const mummysDespair = characterAction({
  id: "dread.mummy",
  label: "Face a mummy's despair",
  help: "In place of its paralysis: Will at first sight, or be sickened for the encounter.",
  group: "Dread",
  inputs: { dc: number({ label: "Will DC", min: 0, max: 99, initial: 16 }) },
  rule(character, { dc }) {
    if (hasMet(character, MUMMY)) refuse(`${character.name} has already seen a mummy in this encounter.`);
    meet(character, MUMMY);
    if (!saves(character, "will", dc, MUMMY)) inflictForEncounter(character, "sickened", MUMMY);
  },
});

export const dread: Mechanic = {
  id: "d20.dread",
  title: "Dread",
  topic: OWN_SHEET,
  kinds: [called, shakingOff, ...exposuresKinds],
  actions: [dreadSave, devilsAura, mummysDespair],
  reference: [
    {
      title: "The DC of dread",
      home: "applied",
      text: "Start from 10 + the party's average level. Add 2 to 4 if the horror involves someone that they know well, and 2 to 4 more if they are in plain danger.",
      ruling:
        "The average is of those who face it, rounded down. One of the book's examples does not fit its formula, so the GM may adjust any DC.",
    },
    {
      title: "Shock, weariness, illness, despair and obsession",
      home: "applied",
      text: "Shock (Will) dazes, stuns or paralyzes. Weariness (Fortitude, or Will) fatigues, exhausts or staggers. Illness (Fortitude) and despair (Will) sicken, nauseate or disable. Obsession (Will) fascinates or confuses. A success may bring nothing, or a milder condition.",
      ruling:
        "Unless the GM says otherwise, shock lasts a round, weariness until rested, and the others 1d6 rounds. Someone disabled by illness does not start dying by acting.",
    },
    {
      title: "A devil's aura and a mummy's despair",
      home: "applied",
      text: "Two variants. The aura stuns on a failed Will save, and the victim spends each round on a new save. The first sight of a mummy sickens for the encounter, unless Will makes DC 16.",
    },
    {
      title: "Building dread",
      home: "reference",
      text: "Let it grow: mild conditions early, worse ones as the truth comes out. Tell the players before you bring these rules into a running campaign. Taint needs only a reason for being new, such as a planar breach or a god's anger.",
    },
  ],
};
