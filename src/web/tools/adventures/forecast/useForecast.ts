import { useState } from "react";
import type { Step } from "../../../../engine/actions.js";
import type { WrittenStep } from "../../../../engine/steps.js";
import type { Forecast } from "../../../../forecast/result.js";
import type { PreparedAdventure } from "../../../../games/common/adventures/index.js";
import { useTable } from "../../../gm/table.js";
import { type AdventureDraft, stepsAmong, stepsWithin } from "../draft.js";
import { doneWith } from "../prepared.js";
import { type Scope, scopeOf } from "./scope.js";
import { type Job, useJob } from "./useJob.js";

/** A change to a place that the forecast supposes, and the campaign has not had. */
export interface Trial {
  readonly words: string;
  readonly edit: Step;
}

/** What the GM has asked a forecast to suppose. */
export interface Terms {
  /** The key of the first scene to count. Null for what is left to play. */
  readonly start: string | null;
  readonly take: readonly string[];
  readonly trials: readonly Trial[];
}

export interface Forecasting {
  /** There is a party, and something for it to do. */
  readonly isReady: boolean;
  readonly terms: Terms;
  readonly scope: Scope;
  readonly inquiry: {
    readonly steps: readonly WrittenStep[];
    readonly first: readonly Step[];
    readonly take: readonly string[];
  };
  readonly job: Job<Forecast>;
  suppose(terms: Partial<Terms>): void;
}

/** The forecast of an adventure as it is being edited. */
export function useForecast(draft: AdventureDraft, saved: PreparedAdventure | undefined): Forecasting {
  const { view } = useTable();
  const [terms, setTerms] = useState<Terms>({ start: null, take: [], trials: [] });
  const scope = scopeOf(draft.scenes, doneWith(saved), terms.start);
  const steps = stepsAmong(draft.scenes, scope, view.actions);
  const inquiry = { steps, first: terms.trials.map(({ edit }) => edit), take: terms.take };
  const isReady = view.characters.length > 0 && steps.flatMap(stepsWithin).some((step) => step.do);
  const job = useJob<Forecast>(isReady ? { ...inquiry, ask: draft.ask } : null);
  return { isReady, terms, scope, inquiry, job, suppose: (changes) => setTerms({ ...terms, ...changes }) };
}
