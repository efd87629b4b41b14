import { setTimeout as sleep } from "node:timers/promises";
import { ms, newHome, PARTY, percentile, serve } from "./harness.js";

const CAMPAIGNS = 50;
const SECONDS = 30;

const server = await serve(newHome());
const delays = [];

/** Each action calls a save on the whole party and moves the clock a minute, which every phone must then show. */
async function seatCampaign() {
  const { id } = JSON.parse(await server.api("POST", "/campaigns", { game: "d20" }));
  const act = (step) => server.api("POST", `/campaigns/${id}/actions`, { step });
  for (const character of PARTY) await act({ do: "character.add", ...character });
  const steps = [
    { do: "taint.gain", track: "corruption", amount: 1, dc: 9 },
    { do: "wait", for: "1 minute" },
  ];
  const scenes = Array.from({ length: SECONDS }, (_, index) => ({ scene: `Scene ${index + 1}`, steps }));
  await act({ do: "adventure.save", name: "The long stair", steps: scenes });
  const sentAt = [];
  await server.seatTable(id, (_, push) => {
    const minute = /"clock":"Day 1, 18:(\d\d)"/.exec(push)?.[1];
    if (minute) delays.push(performance.now() - sentAt[Number(minute) - 1]);
  });
  return (scene) => {
    sentAt[scene] = performance.now();
    return act({ do: "scene.play", adventure: "The long stair", scene: scene + 1 });
  };
}

const tables = [];
for (let count = 0; count < CAMPAIGNS; count++) tables.push(await seatCampaign());
// The GMs are spread evenly over the second, and none waits for an answer before the next action is due.
await Promise.all(
  tables.flatMap((play, table) =>
    Array.from({ length: SECONDS }, (_, second) =>
      sleep(1000 * (second + table / CAMPAIGNS), second).then(play),
    ),
  ),
);
await sleep(500);

const expected = CAMPAIGNS * PARTY.length * SECONDS;
console.log(`${CAMPAIGNS} campaigns, ${PARTY.length} phones each, an action a second for ${SECONDS} s`);
console.log(
  `Action to phone: ${[0.5, 0.95, 1].map((share) => `p${share * 100} ${ms(percentile(delays, share))}`).join(", ")}`,
);
console.log(
  `${delays.length} of ${expected} updates arrived. The server holds ${server.megabytes().toFixed(0)} MB.`,
);
process.exit(delays.length === expected ? 0 : 1);
