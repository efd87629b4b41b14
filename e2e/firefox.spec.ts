import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { WebSocket } from "ws";
import { onPath } from "./programs.js";
import { hostSite } from "./site-host.js";

const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** Playwright drives only its own build of Firefox, so an ordinary one is spoken to in WebDriver BiDi. */
async function tabIn(firefox) {
  let address = "";
  for await (const [said] of on(firefox.stderr, "data")) {
    address = /ws:\/\/\S+/.exec(said)?.[0];
    if (address) break;
  }
  const socket = new WebSocket(`${address}/session`);
  await once(socket, "open");
  const ask = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse(await once(socket, "message").then(([data]) => data));
    expect(message).toBeUndefined();
    return result;
  };
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  const value = async (expression) =>
    (await ask("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value;
  const eventually = (expression) => expect.poll(() => value(expression), { timeout: 45_000 });
  return {
    goto: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => ask("browsingContext.reload", { context, wait: "complete" }),
    shows: (text) => eventually("document.body.textContent").toContain(text),
    press: (text) =>
      eventually(`(() => {
        const button = [...document.querySelectorAll("button")].find((each) => each.textContent.trim() === "${text}");
        button?.click();
        return Boolean(button);
      })()`).toBe(true),
  };
}

test("the site plays, keeps and forecasts a sample in Firefox", async () => {
  test.skip(!FIREFOX && !process.env.CI, "Firefox is not installed.");
  const profile = test.info().outputPath("profile");
  mkdirSync(profile, { recursive: true });
  const firefox = spawn(FIREFOX, [
    "--headless",
    "--no-remote",
    "--profile",
    profile,
    "--remote-debugging-port",
    "0",
  ]);
  const site = await hostSite();
  try {
    const tab = await tabIn(firefox);
    await tab.goto(site.url);
    await tab.press("Play");
    await tab.press("+hour");
    await tab.shows("Day 1, 19:00");
    await tab.reload();
    await tab.shows("Day 1, 19:00");
    await tab.press("Forecast");
    await tab.shows("anyone is lost");
  } finally {
    firefox.kill();
    site.close();
  }
});
