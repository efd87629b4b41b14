import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: ["src/**/*.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    // Rules keep no module state, so test files can share one load of the games.
    isolate: false,
    testTimeout: mode === "soak" ? 600_000 : 60_000,
  },
}));
