// The ways in which people number a heading by hand.
import { foldSpelling } from "@kumiki/core/text";

const LONGEST_TITLE = 50;
const NUMERAL = "[0-9０-９一二三四五六七八九十百千〇]{1,6}";
const ROMAN = "I II III IV V VI VII VIII IX X XI XII".split(" ");
const GANADA = "가나다라마바사아자차카타파하";

const counted = (units: string) => `[第제]\\s{0,4}(${NUMERAL})\\s?[${units}](?:[の의]${NUMERAL})*`;

/** Outermost first. The later ones number lists as often as headings. */
const KINDS = (
  [
    ["part", `${counted("編部편부")}|(?:Part|PART) (\\d+|[IVX]+)[.:]?`],
    ["chapter", `${counted("章장")}|(?:Chapter|CHAPTER) (\\d+|[IVX]+)[.:]?`],
    [
      "supplement",
      "[附付]\\s*則|부\\s*칙|[[<〈【（(]?(?:別表|別紙|별표|별지) ?[第제]?([0-9０-９一二三四五六七八九十]*)(?:[の의]\\d+)?(?:[号호] ?(?:서식)?)?[\\]>〉】）)]?",
    ],
    ["section", counted("節절")],
    ["subsection", counted("款관")],
    ["roman", "([Ⅰ-Ⅻ])[.．、]?"],
    ["article", `【${counted("条條조")}】|${counted("条條조")}|(?:Article|ARTICLE) (\\d+|[IVX]+)[.:]?`],
    ["I.", "([IVX]{1,4})\\."],
    ["第1", `第(${NUMERAL})[.．]?`],
    ["1.", "([0-9０-９]{1,2})(?:[.．](?![0-9０-９])|(?=\u3000))"],
    ["1.1", "[0-9０-９]{1,2}[.．]([0-9０-９]{1,2})(?![.．]?[0-9０-９])[.．]?"],
    ["1.1.1", "(?:[0-9０-９]{1,2}[.．]){2}([0-9０-９]{1,2})[.．]?"],
    ["가.", `([${GANADA}])\\.`],
  ] as const
).map(([kind, number]) => ({ kind, pattern: new RegExp(`^(?:${number})`) }));

const FIRST_DOUBTFUL = KINDS.findIndex(({ kind }) => kind === "I.");
const RANK_OF_CHAPTER = 2;

const CERTAIN_START =
  "【?[第제][ \u3000]{0,4}[0-9０-９一-龥〇]|[Ⅰ-Ⅻ]|[附付]\\s*則|부\\s*칙|.?(?:別[表紙]|별[표지])|(?:Part|PART|Chapter|CHAPTER|Article|ARTICLE) ";
const DOUBTFUL_START = `[0-9０-９]{1,2}[.．\u3000]|(?:[IVX]{1,4}|[${GANADA}])\\.`;

const startOf = (number: string) => new RegExp(`[ \\t\\f\u00a0\u3000]*(?:${number})`, "y");

const STARTS = { any: startOf(`${CERTAIN_START}|${DOUBTFUL_START}`), certain: startOf(CERTAIN_START) };
export type Kinds = keyof typeof STARTS;

/** Tells quickly whether the line at `at` is worth a closer look, for any kind of number or only the certain kinds. */
export function mayBeLabel(text: string, at: number, kinds: Kinds): boolean {
  const start = STARTS[kinds];
  start.lastIndex = at;
  return start.test(text);
}

/** An entry in a table of contents ends with a page number, or with a range of articles. */
export const DOTS_AND_PAGE = /(?:[.．・·…‥─-] ?[.．・·…‥─-]|…)\s*[0-9０-９]+$/;
const CONTENTS_ENTRY = /\t\s*[0-9０-９]+$|[（(]第[^（()）]+条[）)]$/;
/** The number is part of a sentence: 第3条（目的）に定める, 제3조 제1항. */
const CITATION =
  /^(?:[にのをはがでとも、及又並]|から|(?:에서?|의|을|를|은|는|및|부터)\s)|^\s*(?:[第제] ?[0-9０-９一-十]+ ?[項号항호]|[のにを]規定|및\s)|^\s+[a-z]/;
const SENTENCE =
  /。|[はがを]、|(?:[니한된있없는이같]다|세요)$|[.,;:、：]$|^[（(]?(?:削除|略)[）)]?$|^삭제|\t/;

export interface Label {
  kind: (typeof KINDS)[number]["kind"];
  /** 1 is outermost. */
  rank: number;
  /** A number of this kind is seldom anything but a heading. */
  isCertain: boolean;
  /** As it is typed. */
  number: string;
  count: number;
  /** The number with its title, if it has one. */
  name: string;
  /** A sentence follows on the same line. */
  hasBody: boolean;
}

function countOf(numeral: string): number {
  const plain = numeral.normalize("NFKC");
  if (/^\d*$/.test(plain)) return Number(plain);
  const place = ROMAN.indexOf(plain) + 1 || GANADA.indexOf(plain) + 1;
  // After 第, even a single kanji numeral is read as a number.
  return place || Number(foldSpelling(`第${plain}`).slice(1));
}

/** What the start of a paragraph says, if it is numbered like a heading. */
export function labelOf(paragraph: string, kinds: Kinds = "certain"): Label | undefined {
  if (!mayBeLabel(paragraph, 0, kinds)) return undefined;
  const [line = "", more] = paragraph.slice(0, 1000).trim().split("\n", 2);
  for (const [index, { kind, pattern }] of KINDS.entries()) {
    const [number, ...numerals] = pattern.exec(line) ?? [];
    if (!number || (kinds === "certain" && index >= FIRST_DOUBTFUL)) continue;
    const rest = line.slice(number.length).trimEnd();
    if (DOTS_AND_PAGE.test(rest) || CONTENTS_ENTRY.test(rest)) return undefined;
    const caption = /^\s*[（(【〔[<][^（()）]{1,50}[）)】〕\]>]/.exec(rest)?.[0] ?? "";
    const after = rest.slice(caption.length);
    const isChapter = kind === "chapter" && /^[^ぁ-ん가-힣、a-z第]/.test(after);
    const standsAlone =
      caption !== "" || isChapter || /^(?:\s|$|[.．:：])/.test(rest) || /[.．、】]$/.test(number);
    if (!standsAlone || (CITATION.test(after) && index < FIRST_DOUBTFUL && kind !== "roman"))
      return undefined;

    const text = after.trim();
    const isSentence = text.length > LONGEST_TITLE || SENTENCE.test(text);
    const hasBody = isSentence || more !== undefined || (kind === "article" && caption !== "" && text !== "");
    if (isSentence && index < FIRST_DOUBTFUL && kind !== "article") return undefined;
    return {
      kind,
      rank: kind === "supplement" ? RANK_OF_CHAPTER : index + 1,
      isCertain: index < FIRST_DOUBTFUL,
      number,
      count: countOf(numerals.find(Boolean) ?? ""),
      name: isSentence || (kind === "article" && caption) ? number + caption : line,
      hasBody: hasBody || /削除|略|삭제/.test(caption),
    };
  }
  return undefined;
}
