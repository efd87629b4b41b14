import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { ms, percentile } from "./harness.js";

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";

/** The 95th percentile of frame times, while the journal scrolls back 50 pixels a frame for 600 frames. */
export async function scrolling(gmLink) {
  if (!existsSync(executablePath)) return "set CHROMIUM";
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(gmLink);
  await page.getByRole("link", { name: "Long" }).click();
  const { frames, entries } = await page
    .getByRole("list", { name: "Newest first" })
    .evaluate(async (list) => {
      const stamps = [];
      while (stamps.length <= 600) {
        stamps.push(await new Promise(requestAnimationFrame));
        list.scrollTop += 50;
      }
      return {
        frames: stamps.slice(1).map((stamp, index) => stamp - stamps[index]),
        entries: list.children.length,
      };
    });
  await browser.close();
  return `${ms(percentile(frames, 0.95))}, ${entries} entries`;
}
