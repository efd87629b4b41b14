import { strToU8, zipSync } from "fflate";
import { BadInput, findNamed, loosely } from "../engine/index.js";
import { type ExportedFile, fileStem } from "../formats/exported-file.js";
import { assertImage, imageTypeOf } from "../formats/images.js";
import { type PageInFile, pageIn, pageMarkdown, titleFrom } from "../formats/page-file.js";
import { pagesOf } from "../games/common/pages/shelf.js";
import { Declined } from "./errors.js";
import type { Session } from "./session.js";

/** Keeps a picture in the campaign's file, and returns the id for a page to give. */
export function keepImage({ file }: Session, name: string, bytes: Uint8Array): string {
  assertImage(name, bytes);
  return file.sqlite.transaction("IMMEDIATE", () => file.images.add(bytes));
}

export function imageIn({ file }: Session, id: string): { bytes: Uint8Array<ArrayBuffer>; type: string } {
  const bytes = file.images.read(id);
  const type = bytes && imageTypeOf(bytes);
  if (!bytes || !type) throw new Declined("missing", "There is no such picture.");
  return { bytes, type };
}

/** Makes a new page of a Markdown note or a picture, beside any of the same title, and returns its title. */
export function adoptPage(session: Session, name: string, bytes: Uint8Array): string {
  const { campaign } = session;
  const isImage = imageTypeOf(bytes) || /\.(png|jpe?g|webp|gif|svg|heic|avif|bmp|tiff?)$/i.test(name);
  const page: Partial<PageInFile> & { title: string; picture?: string } = isImage
    ? { title: titleFrom(name), kind: "handout", picture: keepImage(session, name, bytes) }
    : naming(name, () => pageIn(name, bytes));
  const taken = new Set(pagesOf(campaign).map(({ title }) => loosely(title)));
  let { title } = page;
  for (let copy = 2; taken.has(loosely(title)); copy++) title = `${page.title} ${copy}`;
  const place = campaign.places.find((each) => loosely(each.name) === loosely(page.place ?? ""))?.name;
  const unplaced = page.place && !place && `Its place is ${page.place}, which this campaign lacks.`;
  const gmNotes = [page.gmNotes, unplaced].filter(Boolean).join("\n\n");
  naming(name, () =>
    session.act({ step: { do: "page.save", ...page, title, place, gmNotes, replaces: null } }),
  );
  return title;
}

function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${file}: ${error.message}`) : error;
  }
}

export function pageFile({ campaign }: Session, named: string | undefined): ExportedFile {
  if (!named) throw new BadInput("Say which page to export.", ["page"]);
  const page = findNamed(pagesOf(campaign), named, "page", ({ title, id }) => [title, id]);
  return { name: `${fileStem(page.title, page.id)}.md`, text: pageMarkdown(campaign, page) };
}

/** Every page as a Markdown file named by its title, so that links still work, with its picture beside it. */
export function pagesZip({ campaign, file }: Session): Uint8Array<ArrayBuffer> {
  const files = pagesOf(campaign).flatMap((page) => {
    const stem = /^[^\\/:*?"<>.][^\\/:*?"<>]{0,60}$/.test(page.title)
      ? page.title
      : `${fileStem(page.title, "page")}.${page.id}`;
    const bytes = page.picture ? file.images.read(page.picture) : undefined;
    const picture = bytes && `${stem}.${imageTypeOf(bytes)?.replace("image/", "")}`;
    const note = [`${stem}.md`, strToU8(pageMarkdown(campaign, page, picture))] as const;
    return bytes ? [note, [picture, bytes] as const] : [note];
  });
  // Pictures are compressed already, and are nearly all of it.
  return zipSync(Object.fromEntries(files), { level: 0 }) as Uint8Array<ArrayBuffer>;
}
