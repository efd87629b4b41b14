import {
  asDuration,
  type Character,
  counted,
  type Note,
  OWN_SHEET,
  spelledOut,
} from "../../../engine/index.js";
import { hasFeat } from "../hero/hero.js";
import type { UnderWay } from "../under-way.js";
import { asking, hunting, prospectOf } from "./hunt.js";

export function huntUnderWay(tracker: Character): UnderWay[] {
  const { hunt } = tracker.get(hunting);
  if (!hunt) return [];
  const [next] = tracker.timers(asking);
  const step = (id: string, inputs: object = {}) => ({ do: id, tracker: tracker.name, ...inputs });
  const { quarry, lyingLow, hurried, days } = hunt;
  const { difficulty, chance, needed } = prospectOf(tracker, {
    ...hunt,
    hurried: next?.data.hurried ?? hurried,
  });
  const whileAsking = next && [
    { label: "Ask on", step: { do: "wait", for: asDuration(next.left ?? 0) } },
    { label: "The trail turns", step: step("hunt.check") },
    { label: hurried ? "Slow down" : "Hurry", step: step("hunt.adjust", { hurried: !hurried }) },
  ];
  return [
    {
      heading: "Urban Tracking",
      title: `${tracker.name} hunts ${quarry}`,
      text: `Difficulty ${difficulty}, with ${Math.round(100 * chance)}% to pass. Missing ${counted(days, "full day")}${lyingLow ? ", and lying low" : ""}.`,
      clock: next ? `Next check in ${spelledOut(next.left ?? 0)}` : "Paused",
      progress: { done: hunt.successes, of: needed },
      buttons: [
        ...(whileAsking ?? []),
        { label: lyingLow ? "Breaks cover" : "Lies low", step: step("hunt.adjust", { lyingLow: !lyingLow }) },
        { label: next ? "Pause" : "Resume", step: step("hunt.adjust", { paused: Boolean(next) }) },
        { label: "Give up", step: step("hunt.end") },
      ],
    },
  ];
}

export function trackerNotes(tracker: Character): Note[] {
  if (!hasFeat(tracker, "urban-tracking") || tracker.get(hunting).hunt) return [];
  return [
    {
      title: "Urban Tracking",
      text: "Can hunt someone through a town, with a Gather Information check each hour.",
      topic: OWN_SHEET,
      buttons: [{ label: "Take up a trail", step: { do: "hunt.start", tracker: tracker.name } }],
    },
  ];
}
