import type { Archive, Link } from "../archive.js";
import { parseXml, type XmlElement } from "../xml.js";

/** One XML file within an Office document, with its links to others. */
export class Part {
  readonly #links: Map<string, Link>;

  private constructor(
    readonly archive: Archive,
    readonly name: string,
    links: Link[],
  ) {
    this.#links = new Map(links.map((link) => [link.id, link]));
  }

  static async open(archive: Archive, name: string): Promise<Part> {
    return new Part(archive, name, await archive.linksOf(name));
  }

  /** The document's main part, which is nearly always `usual`. */
  static async main(archive: Archive, usual: string): Promise<Part> {
    const name = (await archive.linksOf("")).find(({ type }) => type === "officeDocument")?.part ?? usual;
    if (!name.startsWith(usual.replace(/\/.*/, "/")) || !archive.has(name))
      throw new Error(`it has no ${usual}`);
    return Part.open(archive, name);
  }

  link(id = ""): Link | undefined {
    return this.#links.get(id);
  }

  links(type: string): Link[] {
    return [...this.#links.values()].filter((link) => link.type === type);
  }

  /** A missing part reads as empty. */
  follow(id: string | undefined): Promise<Part> {
    return Part.open(this.archive, this.link(id)?.part ?? "none");
  }

  async required(id: string | undefined): Promise<Part> {
    const part = await this.follow(id);
    if (!this.archive.has(part.name)) throw new Error("a sheet or slide is missing");
    return part;
  }

  /** The first part of this type that it links to, or else the one beside it that is named after the type. */
  linked(type: string): Promise<Part> {
    const folder = this.name.slice(0, this.name.lastIndexOf("/") + 1);
    return Part.open(this.archive, this.links(type)[0]?.part ?? `${folder}${type}.xml`);
  }

  xml(): Promise<string> {
    return this.archive.read(this.name);
  }

  async tree(): Promise<XmlElement> {
    return parseXml(await this.xml());
  }
}
