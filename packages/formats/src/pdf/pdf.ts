import { namePages, PageAssembler } from "../layout/pages.js";
import type { Block, Document } from "../model.js";
import { LONGEST_OCR_SIDE } from "../pictures/bitmap.js";
import { DPI, ScannedPages } from "../pictures/scanned-pages.js";
import type { Reading } from "../reading.js";
import { Unreadable } from "../unreadable.js";
import { bookmarksOf } from "./bookmarks.js";
import { drawPage } from "./rasterise.js";
import { readPage } from "./page.js";
import { withPdf } from "./open.js";
import { type Pdf, withPage } from "./pdfium.js";

/** What programs write when nobody has given the document a title. */
const NO_TITLE = /^(?:untitled|\(anonymous\)|Microsoft \w+ - |PowerPoint |about:blank)|\.\w{3,4}$/i;
const XFA_ONLY = 2;

/** The files that a PDF carries, as a portfolio does. */
async function attachmentsOf({ pdfium, document }: Pdf, reading: Reading): Promise<Block[]> {
  const { api, out, integer } = pdfium;
  const blocks: Block[] = [];
  for (let index = 0; index < api.FPDFDoc_GetAttachmentCount(document); index++) {
    const file = api.FPDFDoc_GetAttachment(document, index);
    const name = pdfium.string((to, size) => api.FPDFAttachment_GetName(file, to, size));
    // Distiller attaches its own settings.
    if (name.endsWith(".joboptions")) continue;
    const size = api.FPDFAttachment_GetFile(file, 0, 0, out) ? integer(0) : 0;
    reading.willExpand(size);
    const pointer = pdfium.allocate(size + 1);
    api.FPDFAttachment_GetFile(file, pointer, size, out);
    const bytes = pdfium.runtime.HEAPU8.slice(pointer, pointer + size);
    api.free(pointer);
    blocks.push(await reading.attachment(name, bytes));
  }
  return blocks;
}

async function read(pdf: Pdf, bytes: Buffer, reading: Reading): Promise<Document> {
  const { pdfium, document } = pdf;
  if (pdfium.api.FPDF_GetFormType(document) === XFA_ONLY)
    throw new Unreadable("is an XFA form, which only Adobe's programs show; print it to PDF");
  const bookmarks = bookmarksOf(pdf);
  const pages = new PageAssembler(reading);
  const scans = new ScannedPages(bytes, reading);
  const [damaged, garbled, withFiles]: [number[], number[], number[]] = [[], [], []];
  let hasContent = false;

  for (let number = 1; number <= pdf.pageCount; number++) {
    const page = withPage(pdf, number, readPage);
    if (!page) damaged.push(number);
    if (!page) continue;
    if (page.hasUnknownCharacters) garbled.push(number);
    if (page.attachedFiles > 0) withFiles.push(number);
    const draw = async () => withPage(pdf, number, (opened) => drawPage(opened, DPI, LONGEST_OCR_SIDE));
    const recognised = page.isPicture ? await scans.recognise(number, draw) : undefined;
    // Notes and fields that were typed onto a scan are exact, unlike their recognised copy.
    const typed = recognised ? page.glyphs.flatMap(({ aside }) => aside ?? []) : [];
    const about = {
      ocr: Boolean(recognised) || page.hasTextLayer,
      bookmarks: bookmarks.get(number),
      after: [...typed, ...page.after],
    };
    pages.add(number, recognised ?? page, about);
    hasContent ||= (recognised ?? page).glyphs.length + page.after.length > 0;
  }

  const attachments = await attachmentsOf(pdf, reading);
  if (damaged.length === pdf.pageCount) throw new Error("none of its pages can be loaded");
  scans.report(hasContent || attachments.length > 0);
  if (damaged.length > 0) reading.note(`Damage kept ${namePages(damaged)} from being read.`);
  if (garbled.length > 0)
    reading.note(`Some characters on ${namePages(garbled)} are not named by their font, and read as \ufffd.`);
  if (withFiles.length > 0) reading.note(`Files that are pinned to ${namePages(withFiles)} were not read.`);
  const title = pdfium.string((to, size) => pdfium.withStrings.FPDF_GetMetaText(document, "Title", to, size));
  return {
    title: NO_TITLE.test(title) ? undefined : title || undefined,
    blocks: [...pages.finish(), ...attachments],
  };
}

export const readPdf = (bytes: Buffer, reading: Reading): Promise<Document> =>
  withPdf(bytes, (pdf) => read(pdf, bytes, reading));
