import { createContext, useContext } from "react";
import type { LiveView } from "../../views/live.js";
import type { PageHeading } from "../../views/pages.js";
import type { Call } from "../net/request.js";
import type { CampaignApi } from "../net/routes.js";
import type { KnownStep } from "../rules/steps.js";

/** The id of a place, or of a scene of the adventure on the table. */
export interface Spot {
  readonly place?: number;
  readonly scene?: string;
}

/** The campaign on the GM's screen, and all that can be done to it. */
export interface Table {
  readonly view: LiveView;
  /** The campaign's routes. Send those that change it through `change`. */
  readonly api: CampaignApi;
  /** By title. */
  readonly pages: readonly PageHeading[];
  /** What `turnTo` was last given. */
  readonly turnedTo?: Spot;
  /** Closes any tool, and has the stage show this. */
  turnTo(spot: Spot): void;
  /** A change has been sent, and its answer has not come. */
  readonly isBusy: boolean;
  /** The names of the ticked characters. With none ticked, actions are for everyone in play. */
  readonly selected: readonly string[];
  select(names: readonly string[]): void;
  /** Sends a step. Throws `RequestError`, for the caller to show. */
  act(step: KnownStep, secret?: boolean): Promise<void>;
  /** One click: sends the step and shows any refusal, or opens its form if it lacks an input. */
  run(step: KnownStep): void;
  /** Opens the action's form, prefilled with the step's inputs. */
  openForm(step: KnownStep, secret?: boolean): void;
  openTool(id: string, subject?: string): void;
  /** Calls one of the campaign's routes that answer with the new view. Throws `RequestError`. */
  change(call: (api: CampaignApi) => Call<LiveView>): Promise<void>;
  /** Shows a passing message, or an error's. */
  tell(message: unknown): void;
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("useTable is for the GM's screen.");
  return table;
}
