import { basename } from "node:path";
import { openShelf } from "../hosts/node/home.js";
import { type ExportRequest, exported } from "../store/exports.js";
import { writeFile } from "./files.js";

export function exportCommand(
  campaign: string,
  what: string,
  { out, ...request }: ExportRequest & { out?: string },
): void {
  const note = out && basename(out, ".md");
  const { text } = exported(openShelf().openNamed(campaign), what, { ...request, note });
  if (out) {
    writeFile(out, text);
    console.log(`Wrote ${out}`);
  } else process.stdout.write(text);
}
