import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { callWorker, hostSite } from "./site-host.js";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** What a test can ask of either host. */
class Host {
  async api(method, path, body) {
    const answer = await this.call(method, path, body);
    expect(answer?.error).toBeUndefined();
    return answer;
  }

  /** Makes a campaign, from a game's sample or from steps, and opens it on `page`. Returns its route. */
  async open(page, { steps = [], dice = "app", ...campaign }) {
    const { id } = await this.api("POST", "/campaigns", { name: "A test", ...campaign });
    const path = `/campaigns/${id}`;
    for (const step of steps) await this.api("POST", `${path}/actions`, { step });
    await this.api("PATCH", path, { dice });
    if (!page.url().startsWith(this.origin)) await page.goto(this.gmLink);
    await page.goto(`${this.origin}/#/${id}`);
    await expect(page.getByRole("region", { name: "Party" })).toBeVisible();
    return path;
  }
}

/** The built `lychgate serve`, in a folder of its own. Players' links use the name table.test. */
export class Installed extends Host {
  home = mkdtempSync(join(tmpdir(), "lychgate-e2e-"));

  async start() {
    this.port ??= await freePort();
    const flags = ["--no-open", "--port", this.port, "--public-url", `http://table.test:${this.port}`];
    this.process = spawn(process.execPath, ["dist/cli/main.js", "serve", ...flags], {
      env: { ...process.env, LYCHGATE_HOME: this.home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [greeting] = await once(this.process.stdout, "data");
    [this.gmLink, this.origin, this.secret] = /(http:\S+)\/#gm=(\S+)/.exec(greeting);
  }

  async kill() {
    this.process.kill("SIGKILL");
    await once(this.process, "exit");
  }

  async call(method, path, body) {
    const headers = { authorization: `Bearer ${this.secret}` };
    return (await fetch(`${this.origin}/api${path}`, { method, headers, body: JSON.stringify(body) })).json();
  }

  async end() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

/** The built static site, whose host is the worker of the test's own page. */
export class Site extends Host {
  secret = "the site has none";

  constructor(page) {
    super();
    this.page = page;
  }

  async start() {
    this.files ??= await hostSite();
    this.gmLink = this.files.url;
    this.origin = this.gmLink.slice(0, -1);
  }

  async kill() {
    await this.page.reload();
  }

  async call(method, path, body) {
    test.skip(path.endsWith("/invitations"), "Phones need the installed app.");
    if (!this.page.url().startsWith(this.origin)) await this.page.goto(this.gmLink);
    return this.page.evaluate(callWorker, [method, path, body]);
  }

  end() {
    this.files.close();
  }
}
