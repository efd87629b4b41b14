import { useState } from "react";
import type { Step } from "../../../../engine/actions.js";
import type { Forecast } from "../../../../forecast/result.js";
import type { PreparedAdventure } from "../../../../games/common/adventures/index.js";
import type { ListedKnob } from "../../../../views/forecasts.js";
import { useTable } from "../../../gm/table.js";
import { type AdventureDraft, draftOf, type Scene, stepsAmong } from "../draft.js";
import { doneWith, useAdventure } from "../prepared.js";
import { matchingScope, scopeInWords, scopeOf } from "./scope.js";
import type { Forecasting } from "./useForecast.js";
import { type Job, useJob } from "./useJob.js";

export const BEFORE = "before";

/** This adventure at the moment of choosing it, with the numbers that its places then had. */
interface Snapshot {
  readonly scenes: readonly Scene[];
  readonly first: readonly Step[];
  readonly take: readonly string[];
}

interface Rival {
  /** `BEFORE`, an adventure's id, or blank for none. */
  readonly id: string;
  readonly name?: string;
  /** Which of its scenes are counted. */
  readonly counting: string;
  readonly job: Job<Forecast>;
  choose(id: string): void;
}

/** The version that a forecast is set beside. It is always counted from the same point in the story. */
export function useRival(
  draft: AdventureDraft,
  saved: PreparedAdventure | undefined,
  { terms, scope, inquiry }: Forecasting,
  knobs: readonly ListedKnob[],
): Rival {
  const { view } = useTable();
  const [chosen, setChosen] = useState<Snapshot | string>("");
  const snapshot = typeof chosen === "string" ? undefined : chosen;
  const other = useAdventure(chosen);
  const scenes = snapshot?.scenes ?? (other ? draftOf(other, view.actions).scenes : []);
  const start = scenes.some(({ key }) => key === terms.start) ? terms.start : null;
  const counted =
    snapshot && start === terms.start
      ? scopeOf(scenes, doneWith(saved), start)
      : matchingScope(draft.scenes, scope, scenes, doneWith(other));
  const { first, take } = snapshot ?? inquiry;
  const isStillThere = ({ place }: Step): boolean => view.places.some(({ name }) => name === place);
  const asked = {
    steps: stepsAmong(scenes, counted, view.actions),
    first: first.filter(isStillThere),
    take,
    ask: draft.ask,
  };
  const places = [
    ...new Map(knobs.flatMap(({ edit }) => (edit ? [[JSON.stringify(edit), edit]] : []))).values(),
  ];
  return {
    id: snapshot ? BEFORE : (other?.id ?? ""),
    name: snapshot ? "Before these edits" : other?.name,
    counting: scopeInWords(scenes, counted),
    job: useJob<Forecast>(snapshot || other ? asked : null),
    choose: (id) => setChosen(id === BEFORE ? { scenes: draft.scenes, first: places, take: terms.take } : id),
  };
}
