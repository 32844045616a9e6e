import { stripVTControlCharacters } from "node:util";
import { decodeText, guessEncoding } from "@kumiki/core/text";
import { extensionOf, identify, whyUnsupported } from "./identify.js";
import type { Attachment, Document } from "./model.js";
import { asLabel } from "./render/sections.js";
import { Unreadable } from "./unreadable.js";

const MOST_EXPANDED_MB = 200;
const DEEPEST_ATTACHMENT = 4;

/** How to read a file. */
export interface ReadOptions {
  /** The encoding of text that is not Unicode and does not name its own, such as `cp932`. By default it is guessed. */
  encoding?: string | undefined;
  /** Read the text, rows, columns, sheets and slides that the author hid. By default they are only counted. */
  includeHidden?: boolean | undefined;
  /** The languages, such as `ja`, in which to recognise pages that have no text. By default none is recognised. */
  ocr?: readonly string[] | undefined;
  /**
   * Keeps what OCR finds, which takes seconds a page. Return what was stored under `key`, or store and return
   * what `recognise` gives, or return nothing to leave the page for later. An empty string says that OCR failed.
   */
  ocrCache?: ((key: string, recognise: () => Promise<string>) => Promise<string | undefined>) | undefined;
}

/** Throws `Unreadable` with a reason that it knows. Any other error is reported as a damaged file. */
export type Reader = (bytes: Buffer, reading: Reading) => Promise<Document>;

/** The readers, by a file's name. */
export interface Readers {
  has(name: string): boolean;
  load(name: string): Promise<Reader> | undefined;
}

/** The reading of one file: what its reader may ask for, and what it has to tell beside the content. */
export class Reading {
  readonly notes = new Set<string>();
  guessedEncoding: string | undefined;
  /** How many pages are pictures that were not recognised. */
  unreadPages = 0;
  readonly #depth: number;
  /** Shared with the files inside this one. */
  readonly #expanded: { bytes: number };

  constructor(
    readonly name: string,
    readonly options: ReadOptions,
    readonly readers: Readers,
    outer?: Reading,
  ) {
    this.#depth = outer ? outer.#depth + 1 : 0;
    this.#expanded = outer ? outer.#expanded : { bytes: 0 };
  }

  /** Tells whoever reads the result what to beware of, in a whole sentence: "Pages 3-5 have no text." */
  note(sentence: string): void {
    this.notes.add(sentence);
  }

  /** Call this before decompressing. It refuses once the file and those inside it pass the limit together. */
  willExpand(bytes: number): void {
    if (this.#expanded.bytes + bytes > MOST_EXPANDED_MB * 2 ** 20)
      throw new Unreadable(`expands to more than ${MOST_EXPANDED_MB} MB`);
    this.#expanded.bytes += bytes;
  }

  /** Decompresses with one of zlib's functions, for data that does not state its size. */
  expand(decompress: (limit: { maxOutputLength: number }) => Buffer): Buffer {
    const maxOutputLength = Math.max(1, MOST_EXPANDED_MB * 2 ** 20 - this.#expanded.bytes);
    try {
      const expanded = decompress({ maxOutputLength });
      this.willExpand(expanded.length);
      return expanded;
    } catch (error) {
      // That much was expanded in vain, so nothing is left for other files.
      if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE")
        this.willExpand((this.#expanded.bytes = Infinity));
      throw error;
    }
  }

  /** Bytes as text with `\n` line ends. `declared` is the encoding that the file names. A guess is noted. */
  async decode(bytes: Uint8Array, declared?: string): Promise<string> {
    const guess = declared ? undefined : await guessEncoding(bytes);
    // Unicode is known by its byte order mark or its structure, so there is no guess to name or overrule.
    const isDoubtful = guess !== undefined && !/^utf|2022/i.test(guess);
    const chosen = isDoubtful ? this.options.encoding : undefined;
    const text = await decodeText(bytes, declared ?? chosen ?? guess ?? "utf-8");
    // A stray NUL or a terminal's colour codes do not make a file binary.
    const clean = text.replaceAll("\0", "");
    if (text.length - clean.length > 1 + text.length / 500)
      throw new Unreadable("is binary, or UTF-16 without a byte order mark");
    if (isDoubtful && !chosen) {
      this.guessedEncoding = guess;
      this.note(`The encoding was guessed to be ${guess}.`);
    }
    return (clean.includes("\x1b") ? stripVTControlCharacters(clean) : clean).replace(/\r\n?/g, "\n");
  }

  /** Reads with the reader for `name` or, if that is an office file's, for the format that it really has. */
  async parse(bytes: Uint8Array, name = this.name): Promise<Document> {
    if (!this.readers.has(name)) throw new Unreadable(whyUnsupported(name));
    if (bytes.length === 0) throw new Unreadable("is empty");
    try {
      const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      const trueName = `file${await identify(extensionOf(name), buffer)}`;
      const read = await this.readers.load(trueName);
      if (!read) throw new Unreadable(whyUnsupported(trueName));
      return await read(buffer, this);
    } catch (error) {
      throw asUnreadable(error);
    }
  }

  /** Reads HTML that is already text. The byte order mark overrules any encoding that the HTML itself names. */
  parseHtml(html: string): Promise<Document> {
    return this.parse(Buffer.from(`\ufeff${html}`), "body.html");
  }

  /** Reads a file inside this one. One that cannot be read does not stop the rest: the block has its reason. */
  async attachment(name: string, bytes: Uint8Array): Promise<Attachment> {
    if (this.#depth >= DEEPEST_ATTACHMENT)
      return { type: "attachment", name, content: `is nested more than ${DEEPEST_ATTACHMENT} files deep` };
    const inner = new Reading(name, this.options, this.readers, this);
    const content = await inner.parse(bytes).catch((error: unknown) => asUnreadable(error).message);
    this.unreadPages += inner.unreadPages;
    if (typeof content !== "string" && content.blocks.length === 0)
      return { type: "attachment", name, content: "has no text" };
    for (const note of inner.notes) this.note(`${name}: ${note}`);
    return { type: "attachment", name, content };
  }
}

export function asUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  // What JavaScript says of a parser's variables tells a user nothing about the file.
  const isInternal = error instanceof TypeError || error instanceof RangeError;
  const detail = isInternal ? "" : ` (${asLabel(error instanceof Error ? error.message : String(error))})`;
  return new Unreadable(`is damaged, or is not what its name says${detail}`, { cause: error });
}
