import { InvalidArgumentError } from "commander";

export const CAMPAIGN = "a campaign's name";

/** Written out, so that `--help` need not load the games. */
export const GAME = "d20, true20, adnd2e, break or any";

export function wholeNumber(text: string): number {
  if (!/^-?\d{1,10}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function amount(text: string): number {
  if (!/^\d*\.?\d+%?$/.test(text)) throw new InvalidArgumentError("It must be a number, 0 or more.");
  return Number.parseFloat(text);
}
