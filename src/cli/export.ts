import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { BadInput } from "../engine/errors.js";
import { type ExportRequest, exported } from "../store/exports.js";
import { Shelf } from "../store/shelf.js";

export function exportCommand(
  campaign: string,
  what: string,
  { out, ...request }: ExportRequest & { out?: string },
): void {
  const shelf = new Shelf();
  const { text } = exported(shelf.open(shelf.find(campaign)), what, {
    ...request,
    note: out && basename(out, ".md"),
  });
  if (!out) {
    process.stdout.write(text);
    return;
  }
  try {
    writeFileSync(out, text);
  } catch (error) {
    throw new BadInput(`Cannot write ${out}: ${(error as Error).message}.`);
  }
  console.log(`Wrote ${out}`);
}
