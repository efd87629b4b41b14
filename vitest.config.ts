import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "freeze" ? "src/testing/freeze.ts" : "src/**/*.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    // Rules keep no module state, so test files can share one load of the games.
    isolate: false,
    testTimeout: mode === "test" ? 60_000 : 600_000,
  },
}));
