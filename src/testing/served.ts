import { spawn } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startServer } from "../hosts/node/server.js";
import { tempFolder } from "./folders.js";

/** A client for one Lychgate on loopback. Unlike `fetch`, it can set `Host`. */
class Client {
  constructor(gmLink) {
    [, this.origin, this.secret] = /(http:\S+)\/#gm=(\S+)/.exec(gmLink);
  }

  async send(method, path, { token, body, headers } = {}) {
    const sent = request(this.origin + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const [response] = await once(
      sent.end(typeof body === "object" ? JSON.stringify(body) : body),
      "response",
    );
    const { date, ...rest } = response.headers;
    return {
      status: response.statusCode,
      headers: rest,
      text: Buffer.concat(await response.toArray()).toString(),
    };
  }

  /** A request of the GM's that must succeed. */
  async gm(method, path, body) {
    const { status, text } = await this.send(method, `/api${path}`, { token: this.secret, body });
    expect(status, text).toBeLessThan(300);
    return JSON.parse(text);
  }

  /** Makes a campaign, and a link for each character and then the shared screen. */
  async campaign(game, steps, name = "The barrow") {
    const { id } = await this.gm("POST", "/campaigns", { game, name });
    const path = `/campaigns/${id}`;
    for (const step of steps) await this.gm("POST", `${path}/actions`, { step });
    const { links } = await this.gm("POST", `${path}/invitations`);
    return { id, path, tokens: links.map((link) => link.path.split("#")[1]) };
  }

  /** Opens the socket and waits for its first push. `pushes` gathers all but the heartbeat. */
  async listen(greeting, options) {
    const socket = new WebSocket(`${this.origin.replace("http", "ws")}/live`, options);
    const pushes = [];
    socket.on("message", (message) => String(message) === '{"alive":true}' || pushes.push(String(message)));
    await once(socket, "open");
    onTestFinished(() => socket.terminate());
    socket.send(JSON.stringify(greeting));
    await once(socket, "message");
    /** Resolves once all that the server has sent has arrived. */
    const settled = async () => {
      await new Promise(setImmediate);
      socket.ping();
      await once(socket, "pong");
    };
    return { socket, pushes, settled };
  }
}

/** A server in this process, which takes itself to be on no network. */
export async function served(options = {}) {
  const server = await startServer({ port: 0, folder: tempFolder(), network: () => [], ...options });
  onTestFinished(() => server.close());
  return Object.assign(new Client(server.gmLink), { server });
}

/** The built `lychgate serve`, in a process of its own. */
export async function spawned(home) {
  const child = spawn(process.execPath, ["dist/cli/main.js", "serve", "--no-open", "--port", "0"], {
    env: { ...process.env, LYCHGATE_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [greeting] = await once(child.stdout, "data");
  return Object.assign(new Client(String(greeting)), { child });
}
