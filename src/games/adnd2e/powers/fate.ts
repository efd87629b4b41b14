import {
  type Character,
  characterAction,
  choice,
  defineEvent,
  definePart,
  list,
  type Option,
  refuse,
  type StoredKind,
  text,
  unlessLeftOut,
} from "../../../engine/index.js";
import { changeField, type PlannedChange } from "./changes/change.js";
import { failedChecks } from "./descent.js";
import { BEAST, DEMILORD } from "./steps.js";

export const RESPONSES = [
  { id: "ignores", label: "Pays them no heed" },
  { id: "watches", label: "Watches them" },
  { id: "courts", label: "Makes peaceful contact" },
  { id: "strikes", label: "Makes violent contact" },
] as const satisfies readonly Option[];

type Response = (typeof RESPONSES)[number]["id"];

export function isContact(response: Response): boolean {
  return response === "courts" || response === "strikes";
}

interface Fate {
  /** The creature at the end of the road. */
  readonly becoming: string | null;
  readonly terrorTrack: readonly PlannedChange[];
  readonly domainLord: Response | null;
  readonly domain: string | null;
  /** The darklord whom a demilord serves, in place of ruling. */
  readonly master: string | null;
}

/** The GM's plans for a character, which no player sees. */
export const fate = definePart<Fate>({
  id: "powers.fate",
  initial: { becoming: null, terrorTrack: [], domainLord: null, domain: null, master: null },
});

export const terrorTrackField = list(
  {
    label: "Track of changes",
    help: "Each failed check brings the next one that suits its tier. When none does, the tables are used.",
    most: 20,
  },
  changeField,
);

const decided = defineEvent<{ creature: string }>({
  id: "powers.fate-decided",
  tone: "quiet",
  say: ({ creature }, name) => `The GM decides what ${name} is becoming: ${creature}.`,
});

const responded = defineEvent<{ response: string }>({
  id: "powers.lord-responded",
  say: ({ response }, name) => `The lord of the domain, aware of ${name}, ${response}.`,
});

type Seat = Pick<Fate, "domain" | "master">;

const enthroned = defineEvent<Seat>({
  id: "powers.enthroned",
  say: ({ domain, master }, name) => (domain ? `${name} rules ${domain}.` : `${name} serves ${master}.`),
});

function enthrone(character: Character, seat: Seat): void {
  character.set(fate, seat);
  character.record(enthroned, seat);
}

export const fateActions = [
  characterAction({
    id: "powers.fate",
    label: "Decide their fate",
    help: "Names the creature at the end of the road, and lays out your own changes toward it.",
    group: "Fate",
    evenOutOfPlay: true,
    inputs: {
      creature: text({
        label: "The creature",
        help: "One that fits the sin: a grave robber might end as a ghoul.",
      }),
      changes: unlessLeftOut(terrorTrackField),
    },
    rule(character, { creature, changes = character.get(fate).terrorTrack }) {
      character.set(fate, { becoming: creature, terrorTrack: changes });
      character.record(decided, { creature });
    },
  }),
  characterAction({
    id: "powers.lord",
    label: "The domain lord responds",
    help: "Records what the lord of the domain does about a Beast or worse.",
    evenOutOfPlay: true,
    inputs: { response: choice({ label: "The lord", options: RESPONSES, initial: "watches" }) },
    rule(character, { response }) {
      if (failedChecks(character) < BEAST)
        refuse(`The lord of the domain is not yet aware of ${character.name}.`);
      character.set(fate, { domainLord: response });
      const { label = response } = RESPONSES.find(({ id }) => id === response) ?? {};
      character.record(responded, { response: label.toLowerCase() });
    },
  }),
  characterAction({
    id: "powers.domain",
    label: "Grant a domain",
    help: "Names the land that a Demilord or worse rules.",
    evenOutOfPlay: true,
    inputs: { domain: text({ label: "The domain" }) },
    rule(character, { domain }) {
      if (failedChecks(character) < DEMILORD)
        refuse(`Only a Demilord or worse has a domain, and ${character.name} is not one.`);
      enthrone(character, { domain, master: null });
    },
  }),
  characterAction({
    id: "powers.serve",
    label: "Serve a darklord",
    help: "Names the darklord whom a Demilord serves, in place of ruling a domain.",
    evenOutOfPlay: true,
    inputs: { master: text({ label: "The darklord" }) },
    rule(character, { master }) {
      if (failedChecks(character) !== DEMILORD)
        refuse(`Only a Demilord serves a darklord, and ${character.name} is not one.`);
      enthrone(character, { domain: null, master });
    },
  }),
];

export const fateKinds: readonly StoredKind[] = [fate, decided, responded, enthroned];
