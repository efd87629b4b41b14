import { expect, test } from "vitest";
import { CAMPAIGNS, Monkey, SOAKING, sampleSession, tried } from "../testing/monkey.js";
import { actionViews } from "../views/actions.js";
import { joined } from "./bytes.js";
import { WrittenActions } from "./written-actions.js";

test.each(CAMPAIGNS)("in %s, the actions that are kept are those that would be written afresh", (game) => {
  const [session, monkey, written] = [sampleSession(game), new Monkey(game, 3), new WrittenActions()];
  const seen = new Set();
  for (let count = 0; count < (SOAKING ? 2000 : 80) || seen.size < 6; count++) {
    const step = monkey.chance(10) ? { do: "undo" } : monkey.step(session.world);
    tried(() => session.act({ step, dice: "defaults" }));
    const afresh = JSON.stringify(actionViews(session.campaign));
    expect(new TextDecoder().decode(joined(...written.in(session.world))), JSON.stringify(step)).toBe(afresh);
    seen.add(afresh);
  }
});
