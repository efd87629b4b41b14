import { expect, test } from "vitest";
import { table } from "../../testing/table.js";

const ana = (sheet = {}, options = {}) =>
  table({ game: "break", options, party: [{ name: "Ana", grit: 9, ...sheet }] });

function outcome(played, inputs, faces) {
  const said = played.do("check.aptitude", { aptitude: "grit", ...inputs }, faces).journal.join(" ");
  return said.includes("special") ? "special" : /passes|fails/.exec(said)[0];
}

test.each([
  [{}, [8], "passes"],
  [{}, [9], "special"],
  [{}, [10], "fails"],
  [{ bonus: "minor" }, [11], "passes"],
  [{ bonus: "minor" }, [12], "fails"],
  [{ bonus: "major" }, [13], "passes"],
  [{ bonus: "major" }, [14], "fails"],
  [{ penalty: "minor" }, [7], "passes"],
  [{ penalty: "minor" }, [8], "fails"],
  [{ penalty: "major" }, [5], "passes"],
  [{ penalty: "major" }, [6], "fails"],
  [{ penalty: "major" }, [9], "special"],
  [{ bonus: "major", penalty: "minor" }, [11], "passes"],
  [{ bonus: "major", penalty: "minor" }, [12], "fails"],
  [{ edge: true }, [15, 3], "passes"],
  [{ edge: true }, [15, 10], "fails"],
  [{ edge: true }, [2, 9], "special"],
  [{ snag: true }, [3, 15], "fails"],
  [{ snag: true }, [9, 3], "passes"],
  [{ edge: true, snag: true }, [3], "passes"],
])("against Grit 9 with %o, a roll of %j %s", (inputs, faces, expected) => {
  expect(outcome(ana(), inputs, faces)).toBe(expected);
});

test("the natural 20 and the exact roll are house rules", () => {
  expect(outcome(ana({ grit: 18 }), { bonus: "major" }, [20])).toBe("fails");
  expect(outcome(ana({ grit: 18 }, { twentyFails: false }), { bonus: "major" }, [20])).toBe("passes");
  expect(outcome(ana({}, { exactRollSucceeds: false }), { penalty: "minor" }, [9])).toBe("fails");
});

test.each([
  [0, 0, "unaligned"],
  [1, 0, "unaligned"],
  [1, 1, "twilight"],
  [2, 0, "bright"],
  [3, 2, "twilight"],
  [1, 3, "dark"],
])("%i Bright and %i Dark is %s", (bright, dark, allegiance) => {
  expect(ana({ bright, dark }).sheet().allegiance).toBe(allegiance);
});
