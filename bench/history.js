import { statSync } from "node:fs";
import { seededDice } from "../dist/engine/dice/seeded.js";
import { openShelf } from "../dist/hosts/node/home.js";
import { PARTY } from "./harness.js";

/** An evening's play that can go on for ever. One action in fifty is a secret that changes a sheet, and is never revealed. */
export function requestAt(count) {
  const who = PARTY[Math.floor(count / 50) % PARTY.length].name;
  if (count % 50 === 0)
    return { step: { do: "taint.gain", who, track: "corruption", amount: 1 }, secret: true };
  if (count % 50 === 25) return { step: { do: "character.edit", who, corruption: 0 } };
  const steps = [
    { do: "check.roll", check: "fort", dc: 15 },
    { do: "wait", for: "10 minutes" },
    { do: "note", text: `The bell rings for the ${count}th time.` },
    { do: "fear.inflict", source: "The bell", level: "shaken", for: "1d4 rounds", dc: 12 },
    { do: "whisper", who, text: "It is behind you." },
  ];
  return { step: steps[count % steps.length] };
}

export function campaignOfLength(home, actions) {
  const [shelf, source] = [openShelf(home), seededDice(1)];
  const id = shelf.create("Long", "d20", (session) => {
    for (const character of PARTY) session.setUp({ do: "character.add", ...character });
    for (let count = 0; count < actions; count++) session.act({ ...requestAt(count), source });
  });
  shelf.close();
  return { id, path: shelf.pathOf(id), megabytes: statSync(shelf.pathOf(id)).size / 2 ** 20 };
}
