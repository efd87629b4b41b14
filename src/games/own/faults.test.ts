import { expect, test } from "vitest";
import { ruleSetIn } from "../../formats/rule-set-file.js";

test.each([
  ["do: [{ gain: fera }]", 8, 'Did you mean "fear"?'],
  ["do: [{ gian: fear }]", 8, 'no step called "gian"'],
  ["do: [{ gain: fear, by: 1d0 }]", 8, "cannot be rolled"],
  ["do: [{ gain: fear, by: 60d6 + 60d6 }]", 8, "more than 100 dice"],
  ["do: [{ gain: fear, by: 'process.exit()' }]", 8, "no function called"],
  ["do: [{ gain: fear, if: fear }]", 8, "is not a test"],
  ["do: [{ check: Nerve, roll: d20, needs: 12 }]", 8, 'must begin with "at least"'],
  ["do: [{ run: act }]", 8, 'for ever: the action "act" sets off the action "act"'],
  ["do: [{ repeat: 20, do: [{ repeat: 20, do: [{ repeat: 20, do: [{ say: x }] }] }] }]", 8, "2000 steps"],
  ["for: party\n    do: [{ gain: fear }]", 9, "needs a character"],
  ["do: []\ntriggers: [{ name: bleed, when: hurt, do: [{ damage: 1 }] }]", 9, "for ever"],
  ["inputs: [{ name: times }]", 8, "already means something else"],
  [
    "do: [{ table: t }]\ntables:\n  - name: t\n    roll: d6\n    rows:\n      - { on: 1-2 }\n      - { on: 4-6 }",
    14,
    "No row is for 3.",
  ],
  [
    "do: [{ table: t }]\ntables:\n  - name: t\n    roll: d6\n    rows:\n      - { on: 1-6, do: [{ table: t }] }",
    13,
    "for ever",
  ],
])("%j is refused at line %i", (text, line, cause) => {
  const file = `name: Fear\ntracks:\n  - name: fear\n    stages:\n      - { at: 3, name: Afraid }\nactions:\n  - name: act\n    ${text}\n`;
  const read = () => ruleSetIn("fear.yaml", Buffer.from(file));
  expect(read).toThrow(`fear.yaml, line ${line}: `);
  expect(read).toThrow(cause);
});
