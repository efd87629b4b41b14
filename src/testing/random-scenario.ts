import fc from "fast-check";
import { seededDice } from "../engine/dice/seeded.js";
import { BadInput } from "../engine/errors.js";
import { describeFields } from "../engine/input/field.js";
import { campaignOf } from "../games/index.js";
import { openingOf, Rehearsal } from "../scenario/rehearsal.js";
import { readScript } from "../scenario/scenario.js";

function valueFor(field) {
  switch (field.kind) {
    case "number":
      return fc.integer({
        min: Math.max(field.min, Math.min(1, field.max)),
        max: Math.min(field.max, Math.max(20, field.min)),
      });
    case "dice":
      return fc.constantFrom("1", "3", "1d3", "2d2+1", "12");
    case "duration":
      return fc.constantFrom("2 rounds", "1d2 minutes", "1 hour", "1d2 days", "1 day", "3 days");
    case "time":
      return fc.constantFrom("06:00", "23:30");
    case "flag":
      return fc.boolean();
    case "text":
      return fc.constantFrom("Moth", "Bell");
    case "group":
      return inputsFor(field.fields);
    case "list":
      return fc.array(valueFor(field.item), { maxLength: 2 });
    default: {
      const ids = field.options.map(({ id }) => id);
      if (!ids.length) return fc.constant(undefined);
      return field.many
        ? fc.subarray(ids, { minLength: 1, maxLength: Math.min(2, ids.length) })
        : fc.constantFrom(...ids);
    }
  }
}

function inputsFor(fields) {
  const requiredKeys = fields
    .filter((each) => !each.optional && each.initial === undefined)
    .map(({ name }) => name);
  return fc.record(Object.fromEntries(fields.map((field) => [field.name, valueFor(field)])), {
    requiredKeys,
    noNullPrototype: true,
  });
}

/**
 * Short scenarios that begin with the party and places of `opening`. Each step is one of its `steps`, which
 * reach the heart of the game, or else any action at all, with inputs made from its definition. Some are under a
 * condition made from its `tests`, or in a fork.
 */
export function randomScenario({ tests, ...opening }) {
  const world = openingOf(readScript(opening), seededDice(1));
  const campaign = campaignOf(world);
  const { actions, sheetFields } = campaign.rulebook;
  const anyAction = fc.oneof(
    ...actions.map(({ id, inputs }) =>
      inputsFor(describeFields(inputs, campaign)).map((given) => ({ ...given, do: id })),
    ),
  );
  const isUnderstood = (step) => {
    try {
      return new Rehearsal(world).play(step, seededDice(1)).events.length > 0;
    } catch (error) {
      if (error instanceof BadInput) return false;
      throw error;
    }
  };
  const action = fc.oneof(
    { arbitrary: fc.constantFrom(...opening.steps), weight: 3 },
    { arbitrary: anyAction.filter(isUnderstood), weight: 1 },
  );
  const test = fc.constantFrom(...tests);
  const subject = fc.constantFrom(
    "anyone",
    "everyone",
    "nobody",
    ...campaign.characters.map(({ name }) => name),
  );
  const condition = fc.tuple(subject, test).map((entry) => Object.fromEntries([entry]));
  const optional = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
  const sparing = merged(
    action.filter((each) => each.do),
    optional({ only: test, uses: fc.integer({ min: 1, max: 3 }) }),
  );
  const plain = fc.oneof(action, sparing);
  const way = merged(plain, optional({ if: condition, weight: fc.integer({ min: 1, max: 3 }) }));
  const step = fc.oneof(
    { arbitrary: action, weight: 4 },
    sparing,
    merged(plain, fc.record({ if: condition, else: fc.array(action, { maxLength: 1 }) })),
    fc.record({ times: fc.integer({ min: 2, max: 3 }), stopIf: condition, steps: fc.tuple(plain) }),
    fc.record({ oneOf: fc.array(way, { minLength: 1, maxLength: 3 }) }),
  );
  const ask = fc.subarray(Object.keys(sheetFields), { minLength: 1 });
  return fc
    .record({
      steps: fc.array(step, { minLength: 2, maxLength: 5 }),
      ask: fc.oneof(
        ask,
        ask.map((all) => all.slice(-1)),
      ),
    })
    .map((rest) => ({ ...opening, ...rest }));
}
