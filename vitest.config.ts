import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => {
  const shared = {
    setupFiles: ["src/testing/setup.ts"],
    // Rules keep no module state, so test files can share one load of the games.
    isolate: false,
    testTimeout: mode === "test" ? 60_000 : 600_000,
  };
  if (mode === "freeze") return { test: { ...shared, include: ["src/testing/freeze.ts"] } };
  const all = { ...shared, name: "node", include: ["src/**/*.test.ts"] };
  const onWasm = {
    ...shared,
    name: "wasm",
    env: { DRIVER: "wasm" },
    include: ["src/store/*.test.ts", "src/promises/stored.test.ts"],
    // These try the rules at length, and ask nothing of the driver that the others do not.
    exclude: ["src/store/{random-play,properties,rule-sets,secrets-at-random}.test.ts"],
  };
  // By default one core is left idle, which on two is half of them.
  return { test: { maxWorkers: "100%", projects: [all, onWasm].map((test) => ({ mode, test })) } };
});
