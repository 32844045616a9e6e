import type { Marks } from "../blocks.js";
import { formatStartingWith, type ListLevel } from "../numbering.js";
import type { XmlElement } from "../xml.js";

function listLevelOf({ name, attributes }: XmlElement): ListLevel {
  const { "num-prefix": prefix = "", "num-suffix": suffix = "", "num-format": first = "1" } = attributes;
  const [level, shown] = [Number(attributes.level), Math.min(10, Number(attributes["display-levels"] ?? 1))];
  const counts = Array.from({ length: shown }, (_, at) => `%${level - shown + at + 1}`).slice(-level);
  return {
    format: /bullet|image/.test(name) ? "bullet" : formatStartingWith(first.replace(/,.*/, "")),
    // LibreOffice's own attribute keeps labels such as 1-(2), which the standard ones cannot.
    pattern: attributes["num-list-format"]?.replace(/(%\d+)%/g, "$1") ?? prefix + counts.join(".") + suffix,
    start: Number(attributes["start-value"] ?? 1),
  };
}

export class Styles {
  /** By family and name. */
  readonly #styles = new Map<string, XmlElement>();
  readonly #lists = new Map<string | undefined, ListLevel[]>();
  /** How headings are numbered. */
  outline: ListLevel[] = [];

  add(group: XmlElement | undefined): void {
    for (const style of group?.all() ?? []) {
      const { family, name } = style.attributes;
      if (style.name === "style") this.#styles.set(`${family} ${name}`, style);
      if (style.name !== "list-style" && style.name !== "outline-style") continue;
      const levels: ListLevel[] = [];
      for (const level of style.all().slice(0, 10))
        levels[Number(level.attributes.level) - 1] = listLevelOf(level);
      this.#lists.set(name, levels);
      if (style.name === "outline-style") this.outline = levels;
    }
  }

  list(name: string | undefined): ListLevel[] | undefined {
    return this.#lists.get(name);
  }

  /** A style, and those that it inherits from. */
  chain(family: string, name: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    for (let style; (style = this.#styles.get(`${family} ${name}`)) && !chain.includes(style);) {
      chain.push(style);
      name = style.attributes["parent-style-name"];
    }
    return chain;
  }

  /** An attribute of the style itself or, with `group`, of its properties of that kind. */
  property(family: string, name: string | undefined, property: string, group?: string): string | undefined {
    const holders = this.chain(family, name).map((style) =>
      group ? style.child(`${group}-properties`) : style,
    );
    return holders.find((holder) => holder?.attributes[property] !== undefined)?.attributes[property];
  }

  /** The marks of text in this style, within text that has the marks `outer`. */
  marks(family: string, name: string | undefined, outer: Marks): Marks {
    if (!name) return outer;
    const property = (key: string) => this.property(family, name, key, "text");
    const line = property("text-line-through-style") ?? property("text-line-through-type");
    const [display, position] = [property("display"), property("text-position")];
    const shift = position?.startsWith("super")
      ? 33
      : position?.startsWith("sub")
        ? -33
        : parseFloat(position ?? "");
    // Text that is moved at its full size is only being aligned.
    const isSmall = !position?.endsWith(" 100%");
    return {
      ...outer,
      ...(line && { struck: line !== "none" }),
      ...(display && { hidden: display === "none" }),
      ...(position && { raised: isSmall && shift > 0, lowered: isSmall && shift < 0 }),
    };
  }
}
