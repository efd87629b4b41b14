// Sets a rule set's action beside the same rule written by hand, and times forecasts of the sets that ship.
import { Campaign } from "../dist/engine/campaign.js";
import { seededDice } from "../dist/engine/dice/seeded.js";
import { characterAction, defineEvent, definePart, number } from "../dist/engine/index.js";
import { perform } from "../dist/engine/perform.js";
import { Rulebook } from "../dist/engine/rulebook.js";
import { rulebookOf } from "../dist/games/index.js";
import { forecast } from "../dist/index.js";
import { openingOf } from "../dist/scenario/rehearsal.js";
import { readScript } from "../dist/scenario/scenario.js";
import { median, ms, PARTY, percentile } from "./harness.js";

const stress = definePart({ id: "stress", initial: { value: 2 } });
const rose = defineEvent({ id: "rose", tone: "harm", say: ({ to }, name) => `${name}'s Stress is ${to}.` });
const save = characterAction({
  id: "stress.save",
  inputs: { target: number({ label: "Target" }) },
  rule(character, { target }) {
    const needs = `needs ${target - 1} or under`;
    const passes = (face) => face < target;
    if (character.check({ label: "Save", sides: 100, difficulty: target - 1, needs, passes })) return;
    const to = Math.min(20, character.get(stress).value + 1);
    character.set(stress, { value: to });
    character.record(rose, { to });
  },
});

const opening = (rules) =>
  openingOf(readScript({ game: "any", rules, party: PARTY.map(({ name }) => ({ name })) }), seededDice(1));
const [bare, laid] = [opening([]), opening(["stress-and-panic"])];
const { game, mechanics } = rulebookOf(bare);
const byHand = new Rulebook(game, [...mechanics, { id: "hand", kinds: [stress, rose], actions: [save] }]);

/** Microseconds of CPU for one action of six characters, with its sentences. */
function cost(world, rulebook) {
  const [dice, start, times] = [seededDice(1), process.cpuUsage(), 5000];
  for (let count = 0; count < times; count++) {
    const campaign = new Campaign(world, rulebook, dice);
    perform(campaign, { do: "stress.save", target: 40 });
    campaign.events.map(rulebook.sentenceOf);
  }
  return process.cpuUsage(start).user / times;
}

const pairs = Array.from({ length: 11 }, () => [cost(laid, rulebookOf(laid)), cost(bare, byHand)]);
const [data, hand] = [0, 1].map((side) =>
  percentile(
    pairs.map((pair) => pair[side]),
    0.5,
  ),
);
console.log(
  `stress.save: ${data.toFixed(1)} µs as data, ${hand.toFixed(1)} by hand, ${(data / hand).toFixed(2)} times`,
);

const wait = (length) => ({ do: "wait", for: length });
const sanity = (onPass, onFail) => ({ do: "sanity.check", onPass, onFail });
const STORIES = [
  [
    ["percentile-sanity"],
    [{ pow: 45 }],
    [{ times: 12, steps: [sanity(1, "1d6"), sanity(0, "1d4"), wait("1 day")] }],
  ],
  [
    ["stress-and-panic"],
    [{ stress: 5 }, { stress: 8 }],
    [{ times: 3, steps: [{ do: "stress.save" }, { do: "panic.check" }, wait("1 hour")] }],
  ],
  [["stress-dice"], [{}], [{ times: 9, steps: [{ do: "stress.push" }, wait("1 hour")] }]],
  [
    ["infection", "doom-clock"],
    [{ resist: 3 }],
    [{ do: "infection.expose" }, wait("9 days"), { do: "doom.start" }, wait("12 hours")],
  ],
];
for (const [rules, numbers, steps] of STORIES) {
  const party = numbers.map((each, index) => ({ name: PARTY[index].name, ...each }));
  const scenario = { game: "any", rules, party, steps };
  const { method } = forecast(scenario);
  console.log(`${rules.join(" and ")}: ${ms(await median(() => forecast(scenario), 11))} warm, ${method}`);
}
