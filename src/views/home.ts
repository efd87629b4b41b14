import type { Game } from "../engine/game.js";
import { describeField, type FieldDescription } from "../engine/input/field.js";
import { anyGame } from "../games/any/index.js";
import { emptyCampaign, GAMES } from "../games/index.js";
import type { RuleSet } from "../games/own/rule-set.js";
import { SHIPPED_SETS } from "../games/own/shelf.js";

/** When a campaign was last saved as a `.lychgate` file. */
export interface LastSaved {
  readonly at: number;
  /** No action has been taken since. */
  readonly isCurrent: boolean;
}

export interface CampaignSummary {
  readonly id: string;
  readonly name: string;
  readonly game: string;
  readonly clock: string;
  readonly party: readonly string[];
  readonly modified: number;
  readonly deleted: boolean;
  readonly saved?: LastSaved;
  /** Why the file cannot be opened. */
  readonly problem?: string;
}

/** A campaign of which only backups remain. */
export type GoneCampaign = Pick<CampaignSummary, "id" | "name">;

/** How far a campaign's move to the present format has come. */
export interface MigrationProgress {
  readonly name: string;
  readonly done: number;
  readonly total: number;
}

export interface Backup {
  readonly file: string;
  readonly taken: number;
  readonly automatic: boolean;
}

export interface GameOffer extends Pick<Game, "id" | "name" | "pitch"> {
  readonly sample: { readonly name: string; readonly description: string };
  /** The rule sets that can be ticked, for a game that has no rules of its own. */
  readonly ruleSets: readonly Pick<RuleSet, "name" | "about">[];
  /** By mechanic, the house rules that are worth deciding at the start, and how the book has them. */
  readonly choices: readonly { readonly title: string; readonly fields: readonly FieldDescription[] }[];
}

export interface HomeView {
  readonly folder: string;
  readonly games: readonly GameOffer[];
  readonly campaigns: readonly CampaignSummary[];
  readonly gone: readonly GoneCampaign[];
}

export function gameOffers(sampleFor: (game: string) => GameOffer["sample"]): GameOffer[] {
  return GAMES.map((game) => gameOffer(game, sampleFor(game.id)));
}

function gameOffer({ id, name, pitch }: Game, sample: GameOffer["sample"]): GameOffer {
  const campaign = emptyCampaign(id);
  const choices = campaign.rulebook.game.mechanics.flatMap(({ title, houseRules = [] }) => {
    const fields = houseRules.flatMap(({ id, field }) =>
      field.rare ? [] : describeField(id, field, campaign),
    );
    return fields.length ? { title, fields } : [];
  });
  const ruleSets = id === anyGame.id ? SHIPPED_SETS.map(({ name, about }) => ({ name, about })) : [];
  return {
    id,
    name,
    pitch,
    ruleSets,
    sample: { name: sample.name, description: sample.description },
    choices,
  };
}
