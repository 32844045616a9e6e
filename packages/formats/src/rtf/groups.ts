// RTF's syntax: groups in braces, control words, and text in the code page of its font.
import { CODE_PAGE_OF_CHARSET, decodeCodePage } from "../binary/code-pages.js";
import { inFont } from "../symbol-fonts.js";

export interface Word {
  word: string;
  value: number | undefined;
}

type Item = Group | Word | string;

export class Group {
  /** Its first control word, which says what a special group holds. */
  name = "";
  /** It is marked `\*`: a reader that does not know it should pass over it. */
  isOptional = false;
  readonly items: Item[] = [];

  groups(name?: string): Group[] {
    return this.items.filter((item): item is Group => item instanceof Group && (!name || item.name === name));
  }

  /** One of its own control words. */
  word(name: string): Word | undefined {
    return this.items.find((item): item is Word => isWord(item) && item.word === name);
  }

  value(name: string): number | undefined {
    return this.word(name)?.value;
  }

  /** Its text, without that of optional groups. */
  get text(): string {
    const textOf = (item: Item) => (item instanceof Group && !item.isOptional ? item.text : "");
    return this.items.map((item) => (typeof item === "string" ? item : textOf(item))).join("");
  }
}

export const isWord = (item: Item): item is Word => typeof item === "object" && !(item instanceof Group);

const TOKEN = /([{}])|\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([\\{}])|\\([^])|([^\\{}\r\n]+)|[^]/y;
const CHARACTERS = new Map(
  Object.entries({
    "~": " ",
    _: "-",
    tab: "\t",
    line: "\n",
    bullet: "•",
    emdash: "—",
    endash: "–",
    emspace: " ",
    enspace: " ",
    lquote: "‘",
    rquote: "’",
    ldblquote: "“",
    rdblquote: "”",
  }),
);
/** Their content is large, and never text. */
const DATA = new Set(["pict", "objdata", "themedata", "datastore", "fontemb"]);
const DEEPEST_GROUP = 500;
const CHARSET = { ansi: 0, symbol: 2 };

interface Font {
  name: string;
  codePage?: number | undefined;
  isSymbol?: boolean;
}

/** What a group inherits, and what its end restores. */
interface State {
  group: Group;
  font?: number | undefined;
  /** How many characters follow each Unicode character, for readers that know no Unicode. */
  fallbacks: number;
  isData?: boolean;
  isFontTable?: boolean;
}

class Parser {
  readonly root = new Group();
  readonly #outer: State[] = [];
  readonly #fonts = new Map<number | undefined, Font>();
  #state: State = { group: this.root, fallbacks: 1 };
  #codePage = 1252;
  #defaultFont: number | undefined;
  /** Text waits here until its next control word, since one character may take two escapes. */
  #bytes = "";
  #toSkip = 0;

  /** Returns whether the document came to its end. */
  parse(source: string): boolean {
    const pattern = new RegExp(TOKEN);
    for (let match; (match = pattern.exec(source));) {
      const [, brace, word, value, hex, escaped, symbol, text] = match;
      const bytes = hex ? String.fromCharCode(parseInt(hex, 16)) : (escaped ?? text);
      if (bytes) {
        if (!this.#state.isData) this.#bytes += bytes.slice(this.#toSkip);
        this.#toSkip = Math.max(0, this.#toSkip - bytes.length);
      } else if (brace ?? word ?? symbol) {
        this.#flush();
        this.#toSkip = 0;
        if (word === "bin") pattern.lastIndex += Math.max(0, Number(value ?? 0));
        else if (brace === "{") this.#open();
        else if (brace === "}") this.#state = this.#outer.pop() ?? this.#state;
        else this.#word(word ?? symbol?.replace(/[\r\n]/, "par") ?? "", value ? Number(value) : undefined);
      }
    }
    this.#flush();
    return this.#outer.length === 0;
  }

  #open(): void {
    if (this.#outer.push(this.#state) > DEEPEST_GROUP) throw new Error("its groups are nested too deeply");
    const group = new Group();
    this.#state.group.items.push(group);
    this.#state = { ...this.#state, group };
  }

  #word(word: string, value: number | undefined): void {
    const state = this.#state;
    const { group } = state;
    const font = this.#fonts.get(state.font);
    const character = CHARACTERS.get(word);
    if (word === "u") {
      group.items.push(inFont(String.fromCharCode(value ?? 0), font?.name, true));
      this.#toSkip = state.fallbacks;
    } else if (character) {
      group.items.push(character);
    } else if (word === "*") {
      group.isOptional ||= group.items.length === 0;
    } else if (group.items.push({ word, value }) === 1) {
      group.name = word;
    }

    if (DATA.has(word)) state.isData = true;
    else if (word === "fonttbl") state.isFontTable = true;
    else if (word === "info") state.font = undefined;
    else if (word === "plain") state.font = this.#defaultFont;
    else if (word === "mac") this.#codePage = 10000;
    else if (value === undefined) return;
    else if (word === "uc") state.fallbacks = value;
    else if (word === "deff") state.font = this.#defaultFont = value;
    else if (word === "ansicpg") this.#codePage = value;
    else if (word === "cpg" && font) font.codePage = value;
    else if (word === "fcharset" && font) {
      font.isSymbol = value === CHARSET.symbol;
      font.codePage = value === CHARSET.ansi ? 1252 : CODE_PAGE_OF_CHARSET[value];
    } else if (word === "f") {
      state.font = value;
      if (state.isFontTable) this.#fonts.set(value, { name: "" });
    }
  }

  #flush(): void {
    const bytes = this.#bytes;
    if (!bytes) return;
    this.#bytes = "";
    const { group, font: id, isFontTable } = this.#state;
    const font = this.#fonts.get(id);
    if (isFontTable) {
      if (font && !group.isOptional) font.name += bytes.replace(";", "").trim();
    } else if (font?.isSymbol) {
      group.items.push(inFont(bytes, font.name));
    } else {
      const isAscii = !/[\x80-\xff]/.test(bytes);
      group.items.push(
        isAscii ? bytes : decodeCodePage(Buffer.from(bytes, "latin1"), font?.codePage ?? this.#codePage),
      );
    }
  }
}

export function parseRtf(bytes: Buffer): { document: Group; isWhole: boolean } {
  const parser = new Parser();
  const isWhole = parser.parse(bytes.toString("latin1"));
  const [document = new Group(), ...rest] = parser.root.items.filter((item) => typeof item !== "string");
  if (!(document instanceof Group)) throw new Error("it does not start as RTF does");
  // A stray brace may end the document early, and what follows is still shown.
  if (rest.length > 0)
    for (const item of parser.root.items.slice(parser.root.items.indexOf(document) + 1))
      document.items.push(item);
  return { document, isWhole };
}
