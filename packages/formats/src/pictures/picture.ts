import { imageSize } from "image-size";
import { PageAssembler } from "../layout/pages.js";
import type { Document } from "../model.js";
import type { Reading } from "../reading.js";
import { Unreadable } from "../unreadable.js";
import { type Bitmap, type DrawnPage, resize } from "./bitmap.js";
import { ScannedPages } from "./scanned-pages.js";

const MOST_MEGAPIXELS = 50;

function checkSize(width: number, height: number): void {
  if (width * height > MOST_MEGAPIXELS * 1e6)
    throw new Unreadable(`has more than ${MOST_MEGAPIXELS} million pixels`);
}

/** A fax or a scanner puts many pages into one TIFF file. */
async function tiffPages(bytes: Uint8Array): Promise<(() => Promise<Bitmap>)[]> {
  const { decode, decodeImage, toRGBA8 } = (await import("utif2")).default;
  const file = new Uint8Array(bytes).buffer;
  return decode(file).map((directory) => async () => {
    const page = { ...directory };
    const tag = (number: number) => Number((page[`t${number}`] as unknown[] | undefined)?.[0]);
    const [width, height] = [tag(256), tag(257)];
    checkSize(width, height);
    decodeImage(file, page);
    const data = toRGBA8(page);
    for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(255, at, at + 4);
    // A fax in standard mode has half as many dots down as across.
    const isSquat = tag(282) > 1.8 * tag(283) && tag(283) > 50;
    return resize({ width, height, data }, width, isSquat ? 2 * height : height);
  });
}

/** What decodes each page of a picture file. */
async function pagesOf(bytes: Uint8Array): Promise<(() => Promise<Bitmap>)[]> {
  if (/^(?:II\*\0|MM\0\*)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) return tiffPages(bytes);
  const { width, height, orientation } = imageSize(bytes);
  checkSize(width, height);
  return [
    async () =>
      (await import("./tesseract.js")).withTesseract((tesseract) => tesseract.decode(bytes, orientation)),
  ];
}

export async function drawPicture(bytes: Uint8Array, number: number): Promise<DrawnPage> {
  const pages = await pagesOf(bytes);
  return { bitmap: await pages[number - 1]?.(), pageCount: pages.length, notes: [] };
}

export async function readPicture(bytes: Buffer, reading: Reading): Promise<Document> {
  const pages = new PageAssembler(reading);
  const scans = new ScannedPages(bytes, reading);
  let hasText = false;
  for (const [index, decode] of (await pagesOf(bytes)).entries()) {
    const content = await scans.recognise(index + 1, decode);
    if (content) pages.add(index + 1, content, { ocr: true });
    hasText ||= content !== undefined;
  }
  scans.report(hasText);
  return { blocks: pages.finish() };
}
