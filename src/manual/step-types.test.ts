import { resolve } from "node:path";
import { expect, test } from "vitest";
import { stepTypes } from "../testing/step-types.js";

test("the screens' types of steps are current (`npm run manual` writes them)", async () => {
  await expect(stepTypes()).toMatchFileSnapshot(resolve("src/web/rules/generated.ts"));
});
