import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";

export const PARTY = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay"].map((name) => ({
  name,
  con: 14,
  wis: 14,
  fort: 5,
}));

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const ms = (value) => `${value.toFixed(1)} ms`;

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function median(work, runs) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await timed(work));
  return percentile(times, 0.5);
}

/** A folder of campaigns that lasts as long as the benchmark. */
export function newHome() {
  const home = mkdtempSync(join(tmpdir(), "lychgate-bench-"));
  process.on("exit", () => rmSync(home, { recursive: true }));
  return home;
}

/** The built `lychgate serve`, in a process of its own, on loopback alone. */
export async function serve(home) {
  const flags = ["--no-open", "--port", "0", "--host", "127.0.0.1"];
  const child = spawn(process.execPath, ["dist/cli/main.js", "serve", ...flags], {
    env: { ...process.env, LYCHGATE_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.on("exit", () => child.kill());
  const [gmLink, origin, secret] = /(http:\S+)\/#gm=(\S+)/.exec(await once(child.stdout, "data"));
  const api = async (method, path, body) => {
    const headers = { authorization: `Bearer ${secret}` };
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers,
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return text;
  };
  const listen = async (greeting, onPush) => {
    const socket = new WebSocket(`${origin.replace("http", "ws")}/live`);
    await once(socket, "open");
    socket.send(JSON.stringify(greeting));
    await once(socket, "message");
    socket.on("message", onPush);
  };
  return {
    api,
    gmLink,
    /** Opens the GM's socket and a phone for each character. */
    async seatTable(id, onPhonePush = () => {}) {
      const { links } = JSON.parse(await api("POST", `/campaigns/${id}/invitations`));
      await listen({ token: secret, campaign: id }, () => {});
      for (const { who, path } of links.filter((link) => link.who !== null)) {
        await listen({ token: path.split("#")[1] }, (push) => onPhonePush(who, push));
      }
    },
    megabytes: () => Number(execFileSync("ps", ["-o", "rss=", "-p", child.pid])) / 1024,
    stop: () => child.kill(),
  };
}
