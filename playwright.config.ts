import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

export default defineConfig({
  testDir: "e2e",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath,
      // Loopback counts as a secure origin and a phone on the Wi-Fi does not, so phones go by another name.
      args: ["--host-resolver-rules=MAP table.test 127.0.0.1", "--disable-quic", "--no-proxy-server"],
    },
  },
});
