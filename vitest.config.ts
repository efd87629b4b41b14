import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["src/**/*.test.ts"],
    setupFiles: ["src/testing/setup.ts"],
    // Rules keep no module state, so test files can share one load of the games.
    isolate: false,
    testTimeout: 60_000,
  },
});
