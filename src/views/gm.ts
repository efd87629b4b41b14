import type { Campaign } from "../engine/campaign.js";
import { type Note, notes, placeNotes, type Stat, stats } from "../engine/card.js";
import type { Question } from "../engine/dice/people.js";
import type { Pending } from "../engine/journal.js";
import type { Topic } from "../engine/topics.js";
import { gameNight } from "../games/common/game-night.js";
import { described, placeEntries } from "../games/common/gazetteer.js";
import { characterEntries } from "../games/common/roster.js";
import { clockReading } from "../games/common/time.js";
import { campaignOf } from "../games/index.js";
import { type ActionView, actionViews, type FormSections, formSections } from "./actions.js";
import { type ComingUp, comingUp } from "./coming-up.js";
import { type JournalLine, type JournalPage, journalLines, journalPage } from "./journal.js";
import type { Ledger } from "./ledger.js";
import { type CampaignPictures, type CharacterPictures, type PlacePictures, picturesOf } from "./pictures.js";
import { hasDice, lastRolledIn } from "./rolled.js";
import type { Settings } from "./settings.js";

export interface CharacterView {
  readonly id: number;
  readonly name: string;
  readonly status: string;
  readonly inPlay: boolean;
  readonly inParty: boolean;
  readonly place: string | null;
  readonly stats: readonly Stat[];
  readonly notes: readonly Note[];
  readonly pictures: CharacterPictures;
  /** Prefills the form that edits them. */
  readonly entry: Readonly<Record<string, unknown>>;
}

export interface PlaceView {
  readonly id: number;
  readonly name: string;
  readonly description: string | null;
  readonly present: readonly string[];
  readonly notes: readonly Note[];
  readonly pictures: PlacePictures;
  readonly entry: Readonly<Record<string, unknown>>;
}

/** What a form sent. */
export type SentStep = Pick<Pending, "step" | "secret">;

export interface PendingView extends SentStep {
  readonly id: string;
  readonly label: string;
  readonly questions: readonly (Question & { readonly name: string })[];
  /** A die of it has been rolled, and so can be changed. */
  readonly hasDice: boolean;
  /** The latest of what has happened so far. */
  readonly lines: readonly JournalLine[];
}

/** Everything on the GM's screen. */
export interface GmView {
  readonly position: number;
  readonly settings: Settings;
  readonly game: { readonly id: string; readonly name: string };
  readonly clock: string;
  readonly night: { readonly number: number; readonly underWay: boolean };
  readonly characters: readonly CharacterView[];
  readonly places: readonly PlaceView[];
  readonly pictures: CampaignPictures;
  readonly comingUp: readonly ComingUp[];
  readonly actions: readonly ActionView[];
  readonly sections: FormSections;
  readonly pending: PendingView | null;
  readonly journal: JournalPage;
  /** The labels of what undo and redo would take back or restore. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** What redo would restore, if it has a form to fill in again. */
  readonly undone: SentStep | null;
  /** The position of the last action, if it has dice that can be changed. */
  readonly lastRolled: number | null;
}

export function gmView(ledger: Ledger): GmView {
  return { ...withoutActions(ledger), actions: actionViews(campaignOf(ledger.world)) };
}

export function withoutActions(ledger: Ledger): Omit<GmView, "actions"> {
  const campaign = campaignOf(ledger.world);
  const { game, mechanics } = campaign.rulebook;
  const [toUndo, toRedo] = [ledger.nextToUndo(), ledger.nextToRedo()];
  return {
    position: ledger.position,
    settings: ledger.settings,
    game: { id: game.id, name: game.name },
    clock: clockReading(campaign),
    night: campaign.get(gameNight),
    characters: characterViews(campaign),
    places: placeViews(campaign),
    pictures: picturesOf(mechanics, (mechanic) => mechanic.campaignPicture?.(campaign)),
    comingUp: comingUp(campaign),
    sections: formSections(campaign),
    pending: ledger.pending && pendingView(campaign, ledger.pending),
    journal: journalPage(campaign, ledger.journal()),
    undo: toUndo ? labelOf(campaign, toUndo.step.do) : null,
    redo: toRedo ? labelOf(campaign, toRedo.step.do) : null,
    undone: toRedo && hasForm(campaign, toRedo.step.do) ? { step: toRedo.step, secret: toRedo.secret } : null,
    lastRolled: ledger.pending ? null : (lastRolledIn(ledger.journal())?.position ?? null),
  };
}

function hasForm({ rulebook }: Campaign, id: string): boolean {
  return rulebook.actions.some((action) => action.id === id && action.group);
}

function labelOf({ rulebook }: Campaign, id: string): string {
  return rulebook.actions.find((action) => action.id === id)?.label ?? "The last action";
}

/** The HTTP API calls a topic a `track`. */
function noteView({ topic, ...note }: Note): Note & { readonly track?: Topic } {
  return { ...note, track: topic };
}

function characterViews(campaign: Campaign): CharacterView[] {
  const { mechanics } = campaign.rulebook;
  const entries = characterEntries(mechanics);
  return campaign.characters.map((character) => ({
    id: character.id,
    name: character.name,
    status: character.status,
    inPlay: character.inPlay,
    inParty: character.inParty,
    place: character.place?.name ?? null,
    stats: campaign.gather(stats, character),
    notes: campaign.gather(notes, character).map(noteView),
    pictures: picturesOf(mechanics, (mechanic) => mechanic.characterPicture?.(character)),
    entry: entries.read(character),
  }));
}

function placeViews(campaign: Campaign): PlaceView[] {
  const { mechanics } = campaign.rulebook;
  const entries = placeEntries(mechanics);
  return campaign.places.map((place) => ({
    id: place.id,
    name: place.name,
    description: place.get(described).description,
    present: place.present.map(({ name }) => name),
    notes: campaign.gather(placeNotes, place).map(noteView),
    pictures: picturesOf(mechanics, (mechanic) => mechanic.placePicture?.(place)),
    entry: entries.read(place),
  }));
}

function pendingView(campaign: Campaign, pending: Pending): PendingView {
  const { id, step, secret, questions, events } = pending;
  const nameOf = (who: number | null): string =>
    campaign.characters.find((each) => each.id === who)?.name ?? "";
  return {
    id,
    label: labelOf(campaign, step.do),
    step,
    secret,
    questions: questions.map((question) => ({
      ...question,
      name: (question.kind === "roll" && question.check?.by) || nameOf(question.who),
    })),
    hasDice: hasDice(pending),
    lines: journalLines(campaign, events, campaign.now),
  };
}
