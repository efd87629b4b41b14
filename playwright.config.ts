import { defineConfig } from "@playwright/test";
import { onPath } from "./e2e/programs.js";

const SITE_ONLY = /(site|firefox)\.spec/;
/** The main tests, which are run against both hosts. `SITE=all` tries every test that needs no phone. */
const BOTH =
  process.env.SITE === "all" ? /\.spec/ : /(campaigns|table|taint|prepare|story|import-export)\.spec/;

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [
    { name: "installed", testIgnore: SITE_ONLY },
    { name: "site", testMatch: [SITE_ONLY, BOTH], testIgnore: /phones\.spec/, grepInvert: /@installed/ },
  ],
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
      // Loopback counts as a secure origin and a phone on the Wi-Fi does not, so phones go by another name.
      args: ["--host-resolver-rules=MAP table.test 127.0.0.1", "--disable-quic", "--no-proxy-server"],
    },
  },
});
