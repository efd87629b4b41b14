// Simulated steps a second in the siege, beside a loop written by hand for that one question.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { forecast } from "../dist/index.js";
import { median } from "./harness.js";

// At 21 MB it is too heavy for everyone to install.
const PEER = "@dice-roller/rpg-dice-roller";
const { DiceRoll } = await import(PEER).catch(() => ({}));

const [DAYS, STEPS] = [60, 120];
const siege = parse(readFileSync("bench/forecasts/siege.yaml", "utf8"));
const roll = (notation) => new DiceRoll(notation).total;

/** Corruption, and the two symptoms that change the odds. It leaves out overload, conditions and the journal. */
function isLostByHand() {
  let [points, row, shown] = [0, 0, 0];
  for (let day = 0; day < DAYS; day++) {
    const con = 14 - (shown === 3 ? ({ 8: 2, 10: 1 }[row] ?? 0) : 0);
    const fort = 3 + Math.floor((con - 10) / 2) - (row === 10 && shown >= 2 ? 3 : 0);
    if (roll("1d20") + fort < 15) points += roll("1d3");
    const band = Math.ceil(con / 4);
    const level = [1, 2 * band, 6 * band, 14 * band].filter((least) => points >= least).length;
    if (level === 4) return true;
    if (level > shown) [row, shown] = [row || roll("1d10"), level];
  }
  return false;
}

async function report(name, runs, chanceOfLoss) {
  let chance;
  const time = await median(() => {
    chance = chanceOfLoss(runs);
  }, 3);
  const rate = Math.round((runs * STEPS) / time) * 1000;
  console.log(`${name}: ${rate.toLocaleString("en")} steps a second (${Math.round(chance * 100)}% lost)`);
}

await report("Lychgate", 10_000, (runs) => forecast(siege, { budget: 0, runs }).anyoneLost);
const byHand = (runs) => Array.from({ length: runs }, isLostByHand).filter(Boolean).length / runs;
if (DiceRoll) await report("rpg-dice-roller", 1000, byHand);
else console.log(`To set a hand-written loop beside it: npm install --no-save ${PEER}`);
