import { copyFileSync, readFileSync } from "node:fs";
import { archiveIn } from "../formats/archive.js";
import { importCampaign } from "../store/archive.js";
import { tempShelf } from "./folders.js";

export const FIXTURES = "src/promises/fixtures";

/** A campaign or an export that a release saved, such as `format-1/d20.lychgate`, opened by this version. */
export function fixture(file) {
  const shelf = tempShelf();
  const path = `${FIXTURES}/${file}`;
  if (file.endsWith(".json")) return shelf.open(importCampaign(shelf, archiveIn(readFileSync(path))));
  copyFileSync(path, shelf.pathOf("old"));
  return shelf.open("old");
}
