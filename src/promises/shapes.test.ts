import { expect, test } from "vitest";
import { expectPinned, publicActions } from "../testing/pinned.js";
import { breaches, inputShapes, storedShapes } from "../testing/shapes.js";

function shapes() {
  const inputs = publicActions().map(([name, fields]) => [name, inputShapes(fields)]);
  return new Map([...inputs, ...storedShapes()].map(([name, words]) => [name, [...new Set(words)].sort()]));
}

test("no input or stored field is lost, retyped or made required (`npm run manual` pins what is new)", async () => {
  await expectPinned("src/promises/shapes.txt", shapes(), (pinned, now = []) => breaches(pinned, now));
});

test.each([
  [[".dc:number"], [".dc:dice"], [".dc:number is gone"]],
  [[".track=corruption", ".track=depravity"], [".track=corruption"], [".track=depravity is gone"]],
  [[".dc:number"], ["!.dc", ".dc:number"], [".dc has become required"]],
  [["!.dc", ".dc:number"], [".dc:number", ".taint:group", "!.taint.track", ".taint.track:choice"], []],
])("%j becoming %j breaks %j", (pinned, now, broken) => {
  expect(breaches(pinned, now)).toEqual(broken);
});
