import type { Campaign } from "../engine/campaign.js";
import { notes, type Stat, stats } from "../engine/card.js";
import type { Question } from "../engine/dice/people.js";
import { isEvent, type Tone } from "../engine/events.js";
import type { Option } from "../engine/input/field.js";
import type { Pending } from "../engine/journal.js";
import type { Visibility } from "../engine/topics.js";
import { boundaries, CONTENT_TAGS } from "../games/common/boundaries.js";
import { type Handout, handoutsOf } from "../games/common/pages/handouts.js";
import { type OwnRoll, onShow, rollCalled, whispered } from "../games/common/players.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import type { TrackPicture } from "../games/own/card.js";
import { worldKnownTo } from "./known.js";
import type { PlayersLedger } from "./ledger.js";
import { partyTracks } from "./party-tracks.js";
import { type CharacterPictures, picturesOf } from "./pictures.js";
import { rollAsKnown, type ToldLine, toldTo, visibilityOf } from "./secrecy.js";
import { VEILED, Veils } from "./veils.js";

const JOURNAL_LINES = 30;
const WHISPERS = 5;

/** A question with no Difficulty, modifier or cause: any of them could give a secret away. */
export type PlayerQuestion = { readonly id: string; readonly label: string } & (
  | { readonly sides: number }
  | { readonly options: readonly Option[]; readonly stakes?: string }
);

export interface PlayerLine {
  readonly when: string;
  readonly text: string;
  readonly tone?: Tone;
  /** If the line is of their own die. */
  readonly roll?: OwnRoll;
}

/** Everything on a player's phone. It has no position or counter, which would tick with every secret. */
export interface PlayerView {
  readonly campaign: string;
  readonly clock: string;
  readonly name: string;
  readonly status: string;
  readonly stats: readonly Stat[];
  readonly pictures: CharacterPictures;
  /** The party's. */
  readonly tracks: readonly TrackPicture[];
  readonly notes: readonly { readonly title: string; readonly text: string }[];
  readonly questions: readonly PlayerQuestion[];
  /** Their own dice in the action that is still waiting, oldest first. */
  readonly rolled: readonly OwnRoll[];
  readonly onShow: string | null;
  /** Newest first. */
  readonly handouts: readonly Handout[];
  /** Newest first. */
  readonly journal: readonly PlayerLine[];
  /** The latest, newest first, however much has happened since. */
  readonly whispers: readonly PlayerLine[];
  readonly boundaries: readonly { readonly subject: string; readonly kind: "line" | "veil" | "none" }[];
}

/** Built field by field, by running the game's own card on a world that holds only what the player knows. */
export function playerView(ledger: PlayersLedger, who: number): PlayerView | undefined {
  const world = ledger.openWorld();
  const state = world.characters[who];
  const knowing = (...known: Visibility[]): Campaign["characters"] => {
    if (!state) return [];
    return campaignOf(
      worldKnownTo(world, state, (topic) => known.includes(visibilityOf(ledger.settings, topic))),
    ).characters;
  };
  const [[seen], [felt]] = [knowing("open"), knowing("open", "felt")];
  if (!seen || !felt) return undefined;
  const table = campaignOf(world);
  const open = table.rulebook.mechanics.filter(
    ({ topic }) => visibilityOf(ledger.settings, topic) === "open",
  );
  const { lines, veils } = campaignOf(ledger.world).get(boundaries);
  const veiled = new Veils(table);
  return {
    campaign: ledger.settings.name,
    clock: clockReading(table),
    name: seen.name,
    status: seen.status,
    stats: veiled.over(seen.campaign.gather(stats, seen)),
    pictures: veiled.over(
      picturesOf<CharacterPictures>(open, (mechanic) => mechanic.characterPicture?.(seen)),
    ),
    tracks: partyTracks(table, ledger.settings),
    notes: felt.campaign
      .gather(notes, felt)
      .filter(({ topic }) => visibilityOf(ledger.settings, topic) !== "hidden")
      .map(({ title, text }) => (veiled.covers(title) ? VEILED : { title, text })),
    questions: questionsFor(ledger.pending, who).map(([id, question]) => ({
      id,
      label: question.label,
      ...(question.kind === "roll"
        ? { sides: question.sides }
        : {
            options: question.options,
            stakes:
              visibilityOf(ledger.settings, question.stakes?.topic) === "hidden"
                ? undefined
                : question.stakes?.text,
          }),
    })),
    rolled: (ledger.pending?.rolled ?? []).flatMap((event) =>
      isEvent(event, rollCalled) && event.who === who
        ? (rollAsKnown(table.rulebook, event.data, ledger.settings) ?? [])
        : [],
    ),
    onShow: table.get(onShow).text,
    handouts: handoutsOf(table, who),
    journal: linesOf(ledger, toldTo(ledger, who), JOURNAL_LINES),
    whispers: linesOf(ledger, toldTo(ledger, who, [whispered.id]), WHISPERS),
    boundaries: CONTENT_TAGS.map((subject) => ({
      subject,
      kind: lines.includes(subject) ? "line" : veils.includes(subject) ? "veil" : "none",
    })),
  };
}

/** More of a character's own journal than their view holds, newest first. */
export function playerJournal(ledger: PlayersLedger, who: number, most: number): PlayerLine[] {
  return linesOf(ledger, toldTo(ledger, who), most);
}

function linesOf(ledger: PlayersLedger, told: Iterable<ToldLine>, most: number): PlayerLine[] {
  const campaign = campaignOf(ledger.openWorld());
  const { rulebook } = campaign;
  const lines: PlayerLine[] = [];
  for (const { at, text, event } of told) {
    const roll = isEvent(event, rollCalled) ? rollAsKnown(rulebook, event.data, ledger.settings) : undefined;
    lines.push({ when: clockReading(campaign, at), text, tone: rulebook.eventKind(event.kind).tone, roll });
    if (lines.length === most) break;
  }
  return lines;
}

/** The open questions that are this player's to answer, each with the id by which their phone knows it. */
export function questionsFor(pending: Pending | null, who: number): [id: string, question: Question][] {
  if (!pending) return [];
  // A key would tell how much had been rolled, and how much the GM had added before them.
  return pending.questions.flatMap((question) =>
    question.who === who && question.onPhone ? [[`${pending.id}/${question.onPhone}`, question]] : [],
  );
}
