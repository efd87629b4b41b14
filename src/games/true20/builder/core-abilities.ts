import {
  type Character,
  characterAction,
  characterEntry,
  characterTimer,
  defineEvent,
  definePart,
  duration,
  group,
  idOf,
  listed,
  type Mechanic,
  type Note,
  notes,
  OWN_SHEET,
  optional,
  refuse,
  text,
} from "../../../engine/index.js";
import { assertCanAct } from "../../common/acting.js";
import { scoresChanged } from "../../common/scores.js";
import { spendConviction, whyNoConviction } from "../conviction/points.js";
import { assertInGrace, hasFallen } from "../corruption/grace.js";
import { heroEntry } from "../hero/entry.js";
import { CORE_ABILITIES, featName, nameOf } from "../hero/feats.js";
import { hero } from "../hero/hero.js";
import type { Purpose } from "./build.js";
import { purposeFields } from "./fields.js";
import { alike } from "./names.js";
import { powerRank } from "./roles.js";

export const purpose = definePart<Purpose>({
  id: "true20.purpose",
  topic: OWN_SHEET,
  initial: { servesVice: false, feats: [], powers: [] },
});

type Loan = Pick<Purpose, "feats" | "powers">;

const purposeServed = defineEvent<{ lent: readonly string[]; begins: boolean }>({
  id: "true20.purposeServed",
  topic: OWN_SHEET,
  say: ({ lent, begins }, name) =>
    begins
      ? `${name} has ${listed(lent)} for the scene.`
      : `${name}'s higher purpose takes back ${listed(lent)}.`,
});

const guidanceSought = defineEvent<{ question: string; answer?: string }>({
  id: "true20.guidanceSought",
  topic: OWN_SHEET,
  say: ({ question, answer }, name) =>
    `${name} seeks guidance: “${question}” ${answer ? `The answer: “${answer}”` : "None comes, and the Conviction is not spent."}`,
});

function owned(character: Character): Loan {
  const { feats, powers } = character.get(hero);
  return { feats: feats.map(featName), powers: powers.map(nameOf) };
}

function lacking(some: readonly string[], others: readonly string[]): string[] {
  return some.filter((each) => !others.some((other) => alike(each, other)));
}

function takeBack(character: Character, loan: Loan): void {
  const { feats, powers } = owned(character);
  heroEntry.write(
    character,
    { feats: lacking(feats, loan.feats), powers: lacking(powers, loan.powers) },
    false,
  );
  character.record(purposeServed, { lent: [...loan.feats, ...loan.powers], begins: false });
}

const scene = characterTimer<Loan>({
  id: "true20.purposeScene",
  topic: OWN_SHEET,
  phase: "ends",
  upcoming: () => ({ text: "Higher Purpose ends" }),
  fire: takeBack,
});

function endScene(character: Character): void {
  const [running] = character.timers(scene);
  if (!running) return;
  character.stop(scene);
  takeBack(character, running.data);
}

function forfeitLoan(character: Character): void {
  if (character.timers(scene).length && hasFallen(character)) endScene(character);
}

function assertCanUse(character: Character, ability: string): void {
  if (character.get(hero).coreAbility !== idOf(ability))
    refuse(`${character.name} does not have ${ability}.`);
  assertInGrace(character);
  assertCanAct(character, `call on ${ability}`, "thought");
}

const actions = [
  characterAction({
    id: "purpose.serve",
    label: "Call on a higher purpose",
    help: "Spends Conviction for the purpose's two feats or one power, until the scene ends.",
    inputs: { for: duration({ label: "The scene lasts at most", initial: "1 hour", rare: true }) },
    rule(character, input) {
      assertCanUse(character, "Higher Purpose");
      if (character.timers(scene).length) refuse(`${character.name} is already calling on their purpose.`);
      const [{ feats, powers }, has] = [character.get(purpose), owned(character)];
      const loan = { feats: lacking(feats, has.feats), powers: lacking(powers, has.powers) };
      const lent = [...loan.feats, ...loan.powers];
      if (!lent.length)
        refuse(`Choose what ${character.name}'s purpose lends first, in the builder or by editing them.`);
      spendConviction(character, "Higher Purpose");
      heroEntry.write(
        character,
        { feats: [...has.feats, ...loan.feats], powers: [...has.powers, ...loan.powers] },
        false,
      );
      character.record(purposeServed, { lent, begins: true });
      character.start(scene, loan, character.rollDuration(input.for, "The scene"));
    },
  }),
  characterAction({
    id: "purpose.end",
    label: "End a higher purpose's scene",
    help: "Takes back the feats or the power that it lent.",
    inputs: {},
    rule(character) {
      if (!character.timers(scene).length) refuse(`${character.name} is not calling on a higher purpose.`);
      endScene(character);
    },
  }),
  characterAction({
    id: "guidance.ask",
    label: "Seek higher guidance",
    help: "Spends Conviction for a true answer to one direct question.",
    inputs: {
      question: text({ label: "Question" }),
      answer: optional(
        text({
          label: "The true answer",
          help: "Leave it out to decline. The point is then kept.",
          suggestions: () => ["Yes", "No"],
        }),
      ),
    },
    rule(character, { question, answer }) {
      assertCanUse(character, "Higher Guidance");
      const reason = whyNoConviction(character);
      if (reason) refuse(reason);
      if (answer) spendConviction(character, "Higher Guidance");
      character.record(guidanceSought, { question, answer });
    },
  }),
];

function purposeNote(character: Character): Note {
  const { calling, feats, powers } = character.get(purpose);
  const rank = powerRank("fast", character.get(hero).level);
  const lent =
    listed([...feats, ...powers.map((power) => `${power} at rank ${rank}`)]) || "two feats or one power";
  const [title, who] = ["Higher Purpose", character.name];
  if (character.timers(scene).length) {
    const buttons = [{ label: "End the scene", step: { do: "purpose.end", who } }];
    return { title, text: `Has ${lent} until the scene ends.`, topic: OWN_SHEET, pressing: true, buttons };
  }
  return {
    title,
    text: `${calling ? `“${calling}.” ` : ""}When it is at stake, Conviction grants ${lent} for the scene.`,
    topic: OWN_SHEET,
    buttons: [{ label: "Call on it", step: { do: "purpose.serve", who } }],
  };
}

function coreNotes(character: Character): Note[] {
  const title = nameOf(character.get(hero).coreAbility ?? "");
  const note = { title, text: CORE_ABILITIES[title] ?? "", topic: OWN_SHEET };
  if (title === "Higher Purpose") return [purposeNote(character)];
  if (title === "Common Sense") return [{ ...note, pressing: true }];
  if (title !== "Higher Guidance") return [];
  return [{ ...note, buttons: [{ label: "Ask", step: { do: "guidance.ask", who: character.name } }] }];
}

export const coreAbilities: Mechanic = {
  id: "true20.coreAbilities",
  title: "Core abilities",
  kinds: [purpose, purposeServed, guidanceSought, scene],
  actions,
  listeners: [notes.listen(coreNotes), scoresChanged.listen(forfeitLoan)],
  characterEntry: characterEntry({
    fields: { purpose: optional(group({ label: "Higher purpose", rare: true }, purposeFields)) },
    read: (character) => ({
      purpose: character.get(purpose) === purpose.initial ? undefined : character.get(purpose),
    }),
    write: (character, given) => given.purpose && character.set(purpose, given.purpose),
  }),
  reference: [
    {
      title: "Higher Purpose",
      home: "applied",
      text: `${CORE_ABILITIES["Higher Purpose"]} The power's rank is the hero's whole level + 3. The calling and what it lends are chosen once, and whoever abandons it loses the ability.`,
      ruling:
        "The scene ends when the Narrator says so, or after an hour. A fall from grace ends it at once.",
    },
    {
      title: "Higher Guidance",
      home: "applied",
      text: `${CORE_ABILITIES["Higher Guidance"]} A bare yes or no is answer enough.`,
    },
    {
      title: "Common Sense",
      home: "reminded",
      text: `${CORE_ABILITIES["Common Sense"]} The player cannot call on it.`,
    },
  ],
};
