import open from "open";
import { BadInput } from "../engine/errors.js";
import { quoted } from "../engine/words.js";
import { startServer } from "../hosts/node/server.js";

interface ServeOptions {
  readonly port: number;
  readonly host?: string;
  readonly publicUrl?: string;
  readonly open: boolean;
}

function publicUrlOf(written: string): URL {
  const url = URL.canParse(written) ? new URL(written) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url;
  throw new BadInput(
    `--public-url takes an address with no path, such as https://table.example, not ${quoted(written)}.`,
  );
}

export async function serveCommand(options: ServeOptions): Promise<void> {
  const { port, host } = options;
  if (port < 0 || port > 65_535) throw new BadInput(`A port is from 0 to 65535, not ${port}.`);
  const server = await startServer({
    port,
    host,
    publicUrl: options.publicUrl ? publicUrlOf(options.publicUrl) : undefined,
  });
  // The first screen would sit blank while older campaigns are updated. Here, their progress shows.
  if (options.open) server.shelf.list();
  console.log(`Lychgate is open. The GM's screen (keep this link to yourself):\n\n  ${server.gmLink}\n`);
  if (server.doors.isInvited)
    console.log(`Players can reach it at ${server.doors.playerOrigins.join(" or ")}`);
  console.log(`Campaigns are kept in ${server.shelf.folder}\nPress Ctrl-C to stop.`);
  // With no browser to open, the link above is enough.
  if (options.open) (await open(server.gmLink)).on("error", () => undefined);
}
