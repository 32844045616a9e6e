// Word's fields, which are the same in .docx, .doc and RTF: an instruction, and usually its last result.

/** Where a HYPERLINK field leads, unless that is a place in the same document. */
function fieldLink(instruction: string): string | undefined {
  const [, quoted, bare] = /^\s*HYPERLINK\s+(?:"([^"]+)"|([^\s"\\]\S*))/i.exec(instruction) ?? [];
  const target = (quoted ?? bare)?.replaceAll("\\\\", "\\");
  if (!target || target.startsWith("#")) return undefined;
  const place = /\\l\s+"([^"]+)"/.exec(instruction)?.[1];
  return place ? `${target}#${place}` : target;
}

/** What a field that stores no result shows. Japanese Word writes furigana and circled characters as EQ fields. */
function fieldText(instruction: string): string {
  const [, name = "", rest = ""] = /^\s*(\w+)\s+(.*)/s.exec(instruction) ?? [];
  if (/^MACROBUTTON$/i.test(name)) return rest.replace(/^\S+\s*/, "");
  if (!/^EQ$/i.test(name)) return "";
  // No real equation is so long, and the patterns below would take minutes.
  if (rest.length > 1000) return rest.trim();
  const underFurigana = /\\o.*\\s\\(?:up|do)\s*-?\d*\(.*?\)[,;](.*)\)/s.exec(rest)?.[1];
  if (underFurigana !== undefined) return underFurigana;
  const enclosed = /\\o\s*\\ac\([○◯□△◇][,;](.*)\)/s.exec(rest)?.[1];
  if (enclosed !== undefined) return `(${enclosed})`;
  // Text that is spread over a width is laid over spaces.
  const spread = /\\o\s*\\ad\((.*)[,;]\s*\)/s.exec(rest)?.[1];
  return spread ?? rest.replace(/\\f\(([^(),;]*)[,;]([^(),;]*)\)/gi, "$1/$2").trim();
}

const PAGE_NUMBER = /^\s*(?:PAGE|NUMPAGES|SECTIONPAGES)\b/i;

interface Field {
  instruction: string;
  /** Its instruction has ended, and what follows is the result that Word last computed. */
  isInResult: boolean;
  hasResult: boolean;
  link?: string | undefined;
  /** What a check box or a drop-down list shows. */
  formText?: string | undefined;
}

/** The fields that are open at a point in the text. They nest, and may run over many paragraphs. */
export class Fields {
  readonly #open: Field[] = [];

  /** In a header or footer, a stored page number is that of whichever page was last shown, and is left out. */
  constructor(private readonly isInMargin: boolean) {}

  begin(formText?: string): void {
    this.#open.push({ instruction: "", isInResult: false, hasResult: false, formText });
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (field && field.formText === undefined)
      Object.assign(field, { isInResult: true, link: fieldLink(field.instruction) });
  }

  /** Takes each piece of text, and says whether it is shown rather than part of an instruction. */
  shows(text: string): boolean {
    const unfinished = this.#open.findLast(({ isInResult }) => !isInResult);
    if (unfinished) unfinished.instruction += text;
    if (unfinished || !text) return false;
    for (const field of this.#open) field.hasResult = true;
    return !this.isInMargin || !this.within(PAGE_NUMBER);
  }

  /** Returns what the field shows if it stores no result. */
  end(formText?: string): string {
    const field = this.#open.pop();
    return field && !field.hasResult ? (formText ?? field.formText ?? fieldText(field.instruction)) : "";
  }

  /** Whether a field of one of these kinds is open. */
  within(kind: RegExp): boolean {
    return this.#open.some(({ instruction }) => kind.test(instruction));
  }

  get link(): string | undefined {
    return this.#open.findLast(({ link }) => link)?.link;
  }
}
