// The numbers that an application computes for lists and headings. Formats have the names that Word gives them.

const DIGITS = {
  kanji: "〇一二三四五六七八九",
  hangul: "영일이삼사오육칠팔구",
  legal: "〇壱弐参四伍六七八九",
};

const nth = (characters: string) => (n: number) => characters.charAt(n - 1) || String(n);
const cyclic = (characters: string) => (n: number) => characters.charAt((n - 1) % characters.length);
const digitByDigit = (digits: string) => (n: number) => String(n).replace(/\d/g, (d) => digits.charAt(+d));
const range = (first: string, count: number) =>
  String.fromCharCode(...Array.from({ length: count }, (_, at) => first.charCodeAt(0) + at));

/** 23 is 二十三. `units` are ten, a hundred, a thousand and ten thousand. */
const counted =
  (digits: string, units: string, writesOne = false) =>
  (n: number): string => {
    if (n >= 1e8) return String(n);
    if (n >= 10_000) {
      const count = counted(digits, units, writesOne);
      return count(Math.floor(n / 10_000)) + units.charAt(3) + count(n % 10_000);
    }
    return String(n).replace(/\d/g, (digit, at: number, all: string) => {
      const unit = units.charAt(all.length - at - 2);
      if (digit === "0") return "";
      return (digit === "1" && unit && !writesOne ? "" : digits.charAt(+digit)) + unit;
    });
  };

function roman(n: number): string {
  if (n >= 4000) return String(n);
  const PATTERNS = ["", "a", "aa", "aaa", "ab", "b", "ba", "baa", "baaa", "ac"];
  return String(n).replace(/\d/g, (digit, at: number, all: string) => {
    const letters = "IVXLCDM".slice(2 * (all.length - at - 1));
    return (PATTERNS[+digit] ?? "").replace(/./g, (letter) => letters.charAt("abc".indexOf(letter)));
  });
}

/** After z come aa and bb. */
const letter = (n: number) => (n > 780 ? String(n) : cyclic(range("a", 26))(n).repeat(Math.ceil(n / 26)));

const ordinal = (n: number) =>
  n + (((n % 100 < 11 || n % 100 > 13) && ["", "st", "nd", "rd"][n % 10]) || "th");

function nativeKorean(n: number): string {
  const ones = ["", "하나", "둘", "셋", "넷", "다섯", "여섯", "일곱", "여덟", "아홉"];
  const tens = ["", "열", "스물", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];
  return n < 100 ? `${tens[Math.floor(n / 10)]}${ones[n % 10]}` : String(n);
}

const IROHA =
  "イロハニホヘトチリヌルヲワカヨタレソツネナラムウヰノオクヤマケフコエテアサキユメミシヱヒモセスン";
const HALF_WIDTH_IROHA = "ｲﾛﾊﾆﾎﾍﾄﾁﾘﾇﾙｦﾜｶﾖﾀﾚｿﾂﾈﾅﾗﾑｳヰﾉｵｸﾔﾏｹﾌｺｴﾃｱｻｷﾕﾒﾐｼヱﾋﾓｾｽﾝ";
const HALF_WIDTH_AIUEO = `${range("ｱ", 44)}ｦﾝ`;
const AIUEO = HALF_WIDTH_AIUEO.normalize("NFKC");
const hiragana = (katakana: string) =>
  katakana.replace(/./g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
const circled = nth(range("①", 20) + range("㉑", 15) + range("㊱", 15));
const kanji = counted(DIGITS.kanji, "十百千万");
const fullWidth = digitByDigit(range("０", 10));

const FORMATS: Record<string, (n: number) => string> = {
  decimalZero: (n) => String(n).padStart(2, "0"),
  decimalFullWidth: fullWidth,
  decimalFullWidth2: fullWidth,
  decimalEnclosedCircle: circled,
  decimalEnclosedCircleChinese: circled,
  decimalEnclosedParen: nth(range("⑴", 20)),
  decimalEnclosedFullstop: nth(range("⒈", 20)),
  numberInDash: (n) => `- ${n} -`,
  ordinal,
  upperRoman: roman,
  lowerRoman: (n) => roman(n).toLowerCase(),
  upperLetter: (n) => letter(n).toUpperCase(),
  lowerLetter: letter,
  chicago: (n) => cyclic("*†‡§")(n).repeat(Math.min(10, Math.ceil(n / 4))),

  aiueo: cyclic(HALF_WIDTH_AIUEO),
  aiueoFullWidth: cyclic(AIUEO),
  iroha: cyclic(HALF_WIDTH_IROHA),
  irohaFullWidth: cyclic(IROHA),
  japaneseCounting: kanji,
  chineseCounting: kanji,
  chineseCountingThousand: kanji,
  taiwaneseCounting: kanji,
  taiwaneseCountingThousand: kanji,
  japaneseLegal: counted(DIGITS.legal, "拾百阡萬", true),
  japaneseDigitalTenThousand: digitByDigit(DIGITS.kanji),
  ideographDigital: digitByDigit(DIGITS.kanji),
  ideographTraditional: nth("甲乙丙丁戊己庚辛壬癸"),
  ideographZodiac: nth("子丑寅卯辰巳午未申酉戌亥"),
  ideographEnclosedCircle: nth(range("㊀", 10)),

  ganada: cyclic("가나다라마바사아자차카타파하"),
  chosung: cyclic("ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ"),
  koreanCounting: counted(DIGITS.hangul, "십백천만"),
  koreanDigital: digitByDigit(DIGITS.hangul),
  koreanDigital2: digitByDigit("零一二三四五六七八九"),
  koreanLegal: nativeKorean,

  // Word has none of these.
  hiragana: cyclic(hiragana(AIUEO)),
  hiraganaIroha: cyclic(hiragana(IROHA)),
  koreanTraditional: nth("갑을병정무기경신임계"),
  ganadaEnclosedCircle: cyclic(range("㉮", 14)),
  chosungEnclosedCircle: cyclic(range("㉠", 14)),
  upperLetterEnclosedCircle: cyclic(range("Ⓐ", 26)),
  lowerLetterEnclosedCircle: cyclic(range("ⓐ", 26)),
};

/** A number in one of the formats above, or `none`. Any other format gives plain digits. */
export function formatNumber(n: number, format = "decimal"): string {
  if (format === "none") return "";
  const isKnown = Object.hasOwn(FORMATS, format) && Number.isInteger(n) && n > 0;
  return (isKnown && FORMATS[format]?.(n)) || String(n);
}

/** The formats by their first number, which is how OpenDocument names them. */
// prettier-ignore
const BY_FIRST_NUMBER = new Map(Object.entries({
  "": "none", a: "lowerLetter", A: "upperLetter", i: "lowerRoman", I: "upperRoman", "01": "decimalZero", "1st": "ordinal",
  "１": "decimalFullWidth", "①": "decimalEnclosedCircle", 一: "japaneseCounting", 壱: "japaneseLegal",
  甲: "ideographTraditional", 子: "ideographZodiac", ア: "aiueoFullWidth", ｱ: "aiueo", イ: "irohaFullWidth", ｲ: "iroha",
  가: "ganada", ㄱ: "chosung", "㉮": "ganadaEnclosedCircle", "㉠": "chosungEnclosedCircle",
  일: "koreanCounting", 하나: "koreanLegal",
}));

export const formatStartingWith = (first: string): string => BY_FIRST_NUMBER.get(first) ?? "decimal";

export interface ListLevel {
  /** One of the formats above, `decimal`, `bullet` or `none`. */
  format: string;
  /** The label, in which `%1` is the count of the outermost level: `第%1条`, `%1.%2`. */
  pattern: string;
  start: number;
  /** Every level in the label is shown in plain digits. */
  legal?: boolean | undefined;
  /** It starts again only after an item of one of the first so many levels. By default, after any outer one. */
  restartsAfter?: number | undefined;
}

/** Counts the items of one list, which other text may interrupt. */
export class ListCounter {
  readonly #counts: (number | undefined)[] = [];

  /** Makes the next item at `depth` have this number. */
  restart(depth: number, number: number): void {
    this.#counts[depth] = number - 1;
  }

  /** The label of the next item at `depth`, from 0. A bullet is `-`. */
  next(levels: readonly (ListLevel | undefined)[], depth: number): string {
    const level = levels[depth];
    if (!level) return "";
    const counts = this.#counts;
    // An outer level that was skipped counts as begun.
    for (let outer = 0; outer < depth; outer++) counts[outer] ??= levels[outer]?.start ?? 1;
    counts[depth] = (counts[depth] ?? level.start - 1) + 1;
    for (let inner = depth + 1; inner < counts.length; inner++) {
      if (depth < (levels[inner]?.restartsAfter ?? inner)) counts[inner] = undefined;
    }
    if (level.format === "bullet") return "-";
    const shown = (at: number) =>
      formatNumber(counts[at] ?? levels[at]?.start ?? 1, level.legal ? "decimal" : levels[at]?.format);
    return level.pattern.replace(/%(10|[1-9])/g, (_, place: string) => shown(+place - 1)).trim();
  }
}

/** What Word's paragraphs refer to. The instances of one list share its count, unless they start a level again. */
export class ListInstance {
  constructor(
    private readonly levels: readonly ListLevel[],
    private readonly counter: ListCounter,
    /** By depth, the number of this instance's first item. */
    private readonly restarts: Map<number, number>,
  ) {}

  next(depth: number): string {
    const start = this.restarts.get(depth);
    if (start !== undefined) this.counter.restart(depth, start);
    this.restarts.delete(depth);
    return this.counter.next(this.levels, depth);
  }
}
