import { expect, test } from "vitest";
import { sessionIn } from "../testing/monkey.js";
import { table } from "../testing/table.js";
import { gmView } from "./gm.js";

test("a waiting action has a die to change only once one has been given", () => {
  const session = sessionIn(table({ game: "d20", party: [{ name: "Ada" }, { name: "Bo" }] }).rehearsal.world);
  session.configure({ dice: "real" });
  session.act({ step: { do: "taint.gain", track: "corruption", amount: 1, dc: 10 } });
  expect(gmView(session).pending.hasDice).toBe(false);
  session.answer(session.pending.id, { [session.pending.questions[0].key]: 20 });
  expect(gmView(session).pending.hasDice).toBe(true);
});
