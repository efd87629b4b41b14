import { useState } from "react";
import type { Step } from "../../../../engine/actions.js";
import type { TrialView } from "../../../../views/rule-sets.js";
import type { Values } from "../../../forms/values.js";
import { useTable } from "../../../gm/table.js";
import { useFetched } from "../../../net/useFetched.js";
import { type Fault, faultAt, type Written } from "./written.js";

const PAUSE_IN_TYPING_MS = 200;

/** A set being tried on a stand-in. Nothing of it is stored. */
export interface Trying {
  readonly asked: { readonly set: Written; readonly replaces?: string; readonly values: Values };
  /** The last that made sense, which stays while a fault is being mended. */
  readonly view?: TrialView;
  readonly fault?: Fault;
  /** What is wrong with the trial, and not with the set. */
  readonly problem?: Error;
  readonly played: number;
  setValues(values: Values): void;
  play(step: Step): void;
  restart(): void;
}

const anySeed = (): number => Math.floor(Math.random() * 1e9);

export function useTrial(set: Written, replaces: string | undefined): Trying {
  const { api } = useTable();
  const [values, setValues] = useState<Values>({});
  const [seed, setSeed] = useState(anySeed);
  const asked = { set, replaces, values };
  // A change to the set or the stand-in starts the trial again.
  const version = JSON.stringify([asked, seed]);
  const [history, setHistory] = useState<{ version: string; steps: readonly Step[] }>();
  const steps = history?.version === version ? history.steps : [];
  const json = { ...asked, steps, seed };
  const { data, error } = useFetched(
    () => api["rule-sets"].trial.$post({ json }),
    json,
    steps.length ? 0 : PAUSE_IN_TYPING_MS,
  );
  const [view, setView] = useState<TrialView>();
  if (data && data !== view) setView(data);
  const fault = faultAt(error, "set");
  return {
    asked,
    view,
    fault,
    problem: fault ? undefined : error,
    played: steps.length,
    setValues,
    play: (step) => setHistory({ version, steps: [...(error ? steps.slice(0, -1) : steps), step] }),
    restart: () => setSeed(anySeed()),
  };
}
