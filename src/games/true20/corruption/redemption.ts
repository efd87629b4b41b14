import { type Character, defineEvent, type StoredKind } from "../../../engine/index.js";
import { CORRUPTION, corruptionOf, setCorruption, soul } from "./corruption.js";

export const PRICE_OF_A_POINT = 10;

const paid = defineEvent<{ redemption: number }>({
  id: "true20.redemptionPaid",
  topic: CORRUPTION,
  tone: "quiet",
  say: ({ redemption }, name) =>
    `${name} gives a point of Conviction toward redemption: ${redemption} of ${PRICE_OF_A_POINT}.`,
});

const redeemed = defineEvent<{ score: number }>({
  id: "true20.redeemed",
  topic: CORRUPTION,
  tone: "relief",
  say: ({ score }, name) => `${name} is rid of a point of Corruption, and has ${score || "none"} left.`,
  felt: (_, name) => `${name} feels a weight lift.`,
});

function payTowardRedemption(character: Character): void {
  const { corruption, redemption: before } = character.get(soul);
  const redemption = before + 1;
  character.record(paid, { redemption });
  character.set(soul, { redemption: redemption % PRICE_OF_A_POINT });
  if (redemption < PRICE_OF_A_POINT) return;
  setCorruption(character, corruption - 1);
  character.record(redeemed, { score: corruption - 1 });
}

export function pledgeToRedemption(character: Character): (() => void)[] {
  return character.get(soul).redeeming && corruptionOf(character)
    ? [() => payTowardRedemption(character)]
    : [];
}

export const redemptionKinds: readonly StoredKind[] = [paid, redeemed];
