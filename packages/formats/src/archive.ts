import { posix } from "node:path";
import { decodeText } from "@kumiki/core/text";
import { unzipSync } from "fflate";
import type { Reading } from "./reading.js";
import { Unreadable } from "./unreadable.js";
import { parseXml } from "./xml.js";

const OLE_SIGNATURE = "d0cf11e0";

export interface Link {
  id: string;
  /** The last word of the relationship's type, such as `notesSlide`. */
  type: string;
  part: string;
  /** As it is written, which for a hyperlink is its address. */
  target: string;
}

/** The XML parts of a zipped document. Pictures and other media are not expanded. */
export class Archive {
  /** By name in lower case, since links may spell it differently. */
  readonly #parts = new Map<string, { name: string; bytes: Uint8Array }>();

  constructor(
    private readonly bytes: Buffer,
    private readonly reading: Reading,
  ) {
    if (bytes.toString("hex", 0, 4) === OLE_SIGNATURE) {
      throw new Unreadable("is encrypted, or is in an older binary format");
    }
    let expanded = 0;
    const isXml = (name: string) => /\.(?:xml|rels|hpf)$/i.test(name);
    // The first pass only adds up sizes, so that nothing is expanded before a refusal.
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (isXml(name)) expanded += Math.max(size, originalSize);
        return false;
      },
    });
    reading.willExpand(expanded);
    for (const [stored, part] of Object.entries(unzipSync(bytes, { filter: ({ name }) => isXml(name) }))) {
      const name = stored.replaceAll("\\", "/");
      this.#parts.set(name.toLowerCase(), { name, bytes: part });
    }
  }

  /** The names that match, with `slide2` before `slide10`. */
  names(pattern: RegExp): string[] {
    const names = [...this.#parts.values()].map(({ name }) => name).filter((name) => pattern.test(name));
    return names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  }

  /** OpenDocument and HWPX encrypt each part, and say so in their manifest. */
  async assertNotEncrypted(): Promise<void> {
    if ((await this.read("META-INF/manifest.xml")).includes("encryption-data"))
      throw new Unreadable("is encrypted");
  }

  has(name: string): boolean {
    return this.#parts.has(name.toLowerCase());
  }

  /** A part that is not XML, such as an embedded file. */
  expand(wanted: string): Buffer {
    const files = unzipSync(this.bytes, {
      filter: ({ name, size, originalSize }) => {
        if (name === wanted) this.reading.willExpand(Math.max(size, originalSize));
        return name === wanted;
      },
    });
    return Buffer.from(files[wanted] ?? []);
  }

  /** An absent part reads as empty. */
  read(name: string): Promise<string> {
    return decodeText(this.#parts.get(name.toLowerCase())?.bytes ?? new Uint8Array());
  }

  async linksOf(name: string): Promise<Link[]> {
    const folder = posix.dirname(name);
    const xml = await this.read(posix.join(folder, "_rels", `${posix.basename(name)}.rels`));
    return parseXml(xml)
      .findAll("Relationship")
      .map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
        id: Id,
        type: posix.basename(Type),
        part: posix.join(Target.startsWith("/") ? "." : folder, Target),
        target: Target,
      }));
  }

  async title(): Promise<string | undefined> {
    const xml = await this.read(this.names(/^docProps\/core\.xml$|^Contents\/content\.hpf$/)[0] ?? "");
    try {
      return parseXml(xml).find("title")?.text || undefined;
    } catch {
      // Broken properties are no reason to refuse the text.
      return undefined;
    }
  }
}
