import { basename } from "node:path";
import { BadInput } from "../engine/errors.js";
import { openShelf } from "../hosts/node/home.js";
import { type ExportRequest, exported } from "../store/exports.js";
import { pagesZip } from "../store/pages.js";
import { writeFile } from "./files.js";

export function exportCommand(
  campaign: string,
  what: string,
  { out, ...request }: ExportRequest & { out?: string },
): void {
  if (what === "pages") {
    if (!out) throw new BadInput("The pages are a zip file. Say where to write it, with --out.");
    writeFile(out, pagesZip(openShelf().openNamed(campaign)));
    console.log(`Wrote ${out}`);
    return;
  }
  const note = out && basename(out, ".md");
  const { text } = exported(openShelf().openNamed(campaign), what, { ...request, note });
  if (out) {
    writeFile(out, text);
    console.log(`Wrote ${out}`);
  } else process.stdout.write(text);
}
