import type { LiveView } from "../../views/live.js";

const LONG_AWAY_MS = 36 * 60 * 60 * 1000;

const keyOf = ({ id }: LiveView): string => `lychgate:visited:${id}`;

export function noteVisit(view: LiveView): void {
  localStorage.setItem(keyOf(view), String(Date.now()));
}

/** Whether this browser last showed the campaign long enough ago for the GM to want reminding. */
export function isBackAfterDays(view: LiveView): boolean {
  const visited = Number(localStorage.getItem(keyOf(view)));
  return visited > 0 && Date.now() - visited > LONG_AWAY_MS && view.characters.length > 0;
}
