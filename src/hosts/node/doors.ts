import { once } from "node:events";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname, networkInterfaces } from "node:os";
import { join } from "node:path";
import { BadInput } from "../../engine/errors.js";
import type { Entrance } from "../../server/context.js";
import { explainingStorage } from "../../store/errors.js";

const LOOPBACK = "127.0.0.1";

export interface DoorOptions {
  readonly port: number;
  /** The address on which players are served, from the start. Otherwise the local network's, once they are invited. */
  readonly host?: string;
  /** Where players reach a tunnel or a reverse proxy that leads here. */
  readonly publicUrl?: URL;
}

function localAddresses(): string[] {
  const all = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}

function inUrl(address: string): string {
  return isIPv6(address) ? `[${address}]` : address;
}

/** The addresses that the server listens on, and the names that it answers to. */
export class Doors implements Entrance {
  port: number;
  private readonly servers = new Map<string, Server>();
  private readonly invitedFlag: string;

  constructor(
    private readonly options: DoorOptions,
    folder: string,
    private readonly newServer: () => Server,
    private readonly network: () => string[] = localAddresses,
  ) {
    this.port = options.port;
    this.invitedFlag = join(folder, "players-invited");
  }

  get isHeldOpen(): boolean {
    return Boolean(this.options.host ?? this.options.publicUrl);
  }

  get isInvited(): boolean {
    return this.isHeldOpen || existsSync(this.invitedFlag);
  }

  get gmOrigin(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  get playerOrigins(): string[] {
    if (this.options.publicUrl) return [this.options.publicUrl.origin];
    return this.playerAddresses().map((address) => `http://${inUrl(address)}:${this.port}`);
  }

  async open(): Promise<void> {
    const { host, publicUrl } = this.options;
    if (!this.isEverywhere()) await this.listen(LOOPBACK);
    if (host) await this.listen(host);
    else if (!publicUrl && this.isInvited)
      await Promise.all(this.network().map((address) => this.listen(address)));
  }

  /** Opens the local network to players, or shuts it again. It stays so after a restart. */
  async invite(invited: boolean): Promise<void> {
    if (this.isHeldOpen) return;
    explainingStorage(this.invitedFlag, () =>
      invited ? writeFileSync(this.invitedFlag, "") : rmSync(this.invitedFlag, { force: true }),
    );
    if (invited) await this.open();
    else this.close((address) => address !== LOOPBACK);
  }

  close(which: (address: string) => boolean = () => true): void {
    for (const [address, server] of this.servers) {
      if (!which(address)) continue;
      server.close().closeAllConnections();
      // Sockets are no longer the HTTP server's connections, so `serveSockets` ends them on this event.
      server.emit("shut");
      this.servers.delete(address);
    }
  }

  /** A page on another site can aim its own name at this address, but cannot make the browser send ours. */
  admits(host: string | undefined, origin: string | undefined): boolean {
    const { publicUrl } = this.options;
    const own = ["localhost", LOOPBACK, "[::1]", hostname(), `${hostname()}.local`, publicUrl?.hostname];
    const names = [...own, ...this.playerAddresses().map(inUrl)].map((name) => name?.toLowerCase());
    if (!host || !names.includes(host.toLowerCase().replace(/:\d+$/, ""))) return false;
    return origin === undefined || origin === `http://${host}` || origin === publicUrl?.origin;
  }

  private isEverywhere(): boolean {
    return this.options.host === "0.0.0.0" || this.options.host === "::";
  }

  private playerAddresses(): string[] {
    if (this.isEverywhere()) return this.network();
    return this.options.host
      ? [this.options.host]
      : [...this.servers.keys()].filter((address) => address !== LOOPBACK);
  }

  private async listen(address: string): Promise<void> {
    if (this.servers.has(address === "localhost" ? LOOPBACK : address)) return;
    const server = this.newServer().listen(this.port, address);
    try {
      await once(server, "listening");
    } catch (error) {
      throw new BadInput(cannotListen((error as NodeJS.ErrnoException).code, address, this.port));
    }
    this.port = (server.address() as AddressInfo).port;
    this.servers.set(address, server);
  }
}

function cannotListen(code: string | undefined, address: string, port: number): string {
  const another = `--port ${port < 1024 ? 4713 : port + 1}`;
  if (code === "EADDRINUSE")
    return `Port ${port} is in use, perhaps by another Lychgate. Stop that, or try ${another}.`;
  if (code === "EACCES") return `This account may not use port ${port}. Try ${another}.`;
  return `Cannot listen on ${address}, which does not seem to be an address of this computer (${code}).`;
}
