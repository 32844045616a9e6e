import { Parser } from "htmlparser2";

export type Attributes = Record<string, string | undefined>;

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

const CHUNK = 16_384;

/** A piece of XML as a tree. Names lose their prefix, which each program chooses for itself. */
export class XmlElement {
  readonly children: (XmlElement | string)[] = [];

  constructor(
    readonly name: string,
    readonly attributes: Attributes = {},
    readonly parent?: XmlElement,
  ) {}

  /** The child elements, or only those with this name. */
  all(name?: string): XmlElement[] {
    return this.children.filter(
      (child): child is XmlElement => typeof child !== "string" && (!name || child.name === name),
    );
  }

  child(name: string): XmlElement | undefined {
    return this.children.find(
      (child): child is XmlElement => typeof child !== "string" && child.name === name,
    );
  }

  /** The outermost elements with this name, at any depth. */
  findAll(name: string): XmlElement[] {
    return this.all().flatMap((child) => (child.name === name ? child : child.findAll(name)));
  }

  find(name: string): XmlElement | undefined {
    for (const child of this.all()) {
      const found = child.name === name ? child : child.find(name);
      if (found) return found;
    }
    return undefined;
  }

  /** The `val` of a child, which is how Office writes most properties. */
  value(name: string): string | undefined {
    return this.child(name)?.attributes.val;
  }

  /** Whether a child such as `<strike/>` is on, off, or not there. */
  flag(name: string): boolean | undefined {
    const child = this.child(name);
    return child && isOn(child.attributes.val ?? "1");
  }

  get text(): string {
    let text = "";
    for (const child of this.children) text += typeof child === "string" ? child : child.text;
    return text;
  }
}

export const isOn = (value: string | undefined): boolean =>
  value === "1" || value === "true" || value === "on";

/**
 * Gives each wanted element as a tree as soon as it ends, so that a large part is never held whole.
 * Its ancestors have their attributes, but no children.
 */
export function* streamElements(
  xml: string,
  isWanted: (name: string, parent: XmlElement) => boolean,
): Generator<XmlElement> {
  const ended: XmlElement[] = [];
  let current = new XmlElement("");
  let wanted: XmlElement | undefined;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        for (const key in attributes)
          if (key.includes(":")) attributes[localName(key)] = attributes[key] ?? "";
        const element = new XmlElement(localName(tag), attributes, current);
        if (wanted) current.children.push(element);
        else if (isWanted(element.name, current)) wanted = element;
        current = element;
      },
      ontext: (text) => wanted && current.children.push(text),
      onclosetag() {
        if (current === wanted) {
          ended.push(current);
          wanted = undefined;
        }
        current = current.parent ?? current;
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += CHUNK) {
    parser.write(xml.slice(at, at + CHUNK));
    yield* ended.splice(0);
  }
  if (current.parent) throw new Error(`its XML ends inside <${current.name}>`);
}

/** The root element. An empty part gives an empty one. */
export function parseXml(xml: string): XmlElement {
  const [root = new XmlElement("")] = streamElements(xml, () => true);
  return root;
}
