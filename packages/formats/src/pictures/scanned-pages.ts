import { createHash } from "node:crypto";
import type { PageContent } from "../layout/geometry.js";
import { namePages } from "../layout/pages.js";
import type { Reading } from "../reading.js";
import { Unreadable } from "../unreadable.js";
import type { Bitmap } from "./bitmap.js";

/** How a page is drawn for OCR. */
export const DPI = 250;

/** Raise this when a page would be recognised differently. */
const OCR_VERSION = 2;

/** The pages of one file that are pictures. It recognises them if it may, and otherwise accounts for them. */
export class ScannedPages {
  readonly #unread: number[] = [];
  readonly #wordless: number[] = [];
  readonly #failed: number[] = [];
  #digest: string | undefined;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly reading: Reading,
  ) {}

  /** Gives nothing if the page was not recognised, or has no words. */
  async recognise(number: number, draw: () => Promise<Bitmap | undefined>): Promise<PageContent | undefined> {
    const { ocr: languages = [], ocrCache = (_key, recognise) => recognise() } = this.reading.options;
    const recognise = async () => {
      const bitmap = await draw();
      if (!bitmap) throw new Error(`page ${number} cannot be drawn`);
      return JSON.stringify(await (await import("./ocr.js")).recognise(bitmap, languages));
    };
    const json = languages.length > 0 ? await ocrCache(this.#keyOf(number, languages), recognise) : undefined;
    const content = json ? (JSON.parse(json) as PageContent) : undefined;
    if (content?.glyphs.length) return content;
    (content ? this.#wordless : json === "" ? this.#failed : this.#unread).push(number);
    return undefined;
  }

  /** Notes the pages that gave no text, or throws if the file has none at all. */
  report(hasText: boolean): void {
    const [unread, wordless, failed] = [this.#unread, this.#wordless, this.#failed];
    const why = this.reading.options.ocr?.length ? "OCR is still under way" : "OCR is off";
    this.reading.unreadPages += unread.length + failed.length;
    if (!hasText && unread.length > 0)
      throw new Unreadable(`has no text: it is a scan or a picture, and ${why}`);
    if (!hasText && failed.length > 0)
      throw new Unreadable("has no text: it is a picture on which OCR failed");
    if (failed.length > 0) this.reading.note(`OCR failed on ${namePages(failed)}.`);
    if (!hasText && wordless.length > 0)
      throw new Unreadable("has no text: it is a picture in which OCR found none");
    if (unread.length > 0)
      this.reading.note(`No text was read from the pictures on ${namePages(unread)}: ${why}.`);
    if (wordless.length > 0)
      this.reading.note(`OCR found no text in the pictures on ${namePages(wordless)}.`);
  }

  #keyOf(number: number, languages: readonly string[]): string {
    this.#digest ??= createHash("sha256")
      .update(`${OCR_VERSION} ${languages.toSorted().join()} `)
      .update(this.bytes)
      .digest("hex")
      .slice(0, 32);
    return `${this.#digest}-${number}`;
  }
}
