import { boundsOf, type Box, heightOf, widthOf } from "../layout/geometry.js";
import type { Scan } from "./scan.js";
import type { Model, Tesseract } from "./tesseract.js";
import type { TextBlock } from "./text-blocks.js";

/** Tesseract's ways to divide a picture. */
export const Segmentation = { page: 3, verticalBlock: 5, block: 6, line: 7 };

/** Out of 100. A line below the first is tried in the other languages, and so is a whole block below the second. */
const SURE = 85;
const DOUBTFUL = 65;
/** A model is more easily wrong and sure about one word. */
const SURE_OF_WORD = 91;
/** In points. */
const MARGIN = 2;
const HANGUL = /[가-힣]/;

interface Found {
  bbox: { x0: number; y0: number; x1: number; y1: number };
  text: string;
  confidence: number;
  symbols?: Found[];
}

interface Result {
  blocks: { paragraphs: { lines: (Found & { words: Found[] })[] }[] }[];
}

export interface RecognisedWord extends Box {
  text: string;
  confidence: number;
  /** A space comes before it. */
  spaced: boolean;
}

export interface RecognisedLine extends Box {
  words: RecognisedWord[];
  vertical: boolean;
}

export function confidenceOf(lines: Pick<RecognisedLine, "words">[]): number {
  const words = lines.flatMap((line) => line.words);
  const length = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, { text, confidence }) => sum + (text.length * confidence) / length, 0);
}

const isKorean = (lines: RecognisedLine[]) =>
  confidenceOf(lines.map(({ words }) => ({ words: words.filter(({ text }) => HANGUL.test(text)) }))) >
  DOUBTFUL;

/** Such as an English model gives for a line of Japanese: a few words, with nothing for the rest. */
const coverOf = (lines: RecognisedLine[]) =>
  lines.flatMap(({ words }) => words).reduce((sum, word) => sum + Math.max(widthOf(word), heightOf(word)), 0);

function lineOf(line: Found & { words: Found[] }, scale: number, isVerticalModel: boolean): RecognisedLine {
  const boxOf = ({ bbox }: Found) => ({
    left: bbox.x0 / scale,
    top: bbox.y0 / scale,
    right: bbox.x1 / scale,
    bottom: bbox.y1 / scale,
  });
  let position = 0;
  const words = line.words
    // Where a word changes script, as in a name with its spelling in brackets, each character stands alone.
    .flatMap((word) =>
      HANGUL.test(word.text) && /[^가-힣]{3}/.test(word.text) ? (word.symbols ?? word) : word,
    )
    .filter(({ text }) => text.trim())
    .map((word) => {
      const start = Math.max(position, line.text.indexOf(word.text, position));
      const spaced = start > position;
      position = start + word.text.length;
      return { ...boxOf(word), text: word.text, confidence: word.confidence, spaced };
    });
  const box = boxOf(line);
  return {
    ...box,
    words,
    vertical: isVerticalModel || (words.length > 2 && heightOf(box) > 3 * widthOf(box)),
  };
}

interface Attempt {
  model: Model;
  lines: RecognisedLine[];
  confidence: number;
}

/**
 * Reads parts of a scan, each line in the language that suits it best. Given several languages at once,
 * Tesseract chooses for each word, which is slower and mixes their scripts.
 */
export class Recogniser {
  readonly #shown = new Set<Model>();

  constructor(
    private readonly tesseract: Tesseract,
    private readonly scan: Scan,
    /** The one that did best lately is kept first. */
    private readonly models: Model[],
  ) {}

  read(block: TextBlock): RecognisedLine[] {
    const isJapanese = this.models.includes("jpn");
    const vertical =
      block.kind === "vertical" && isJapanese
        ? this.#readIn("jpn_vert", block, Segmentation.verticalBlock)
        : [];
    if (confidenceOf(vertical) >= SURE && coverOf(vertical) > heightOf(block) / 2) return vertical;

    const segmentation = block.kind === "other" ? Segmentation.page : Segmentation.block;
    let best = this.#readBest(this.models, block, segmentation, DOUBTFUL);
    // Text beside a photograph or a drawing needs Tesseract to find it, and one short word needs to be taken as a line.
    if (best.confidence < DOUBTFUL && block.kind !== "other") {
      const other = heightOf(block) > 40 ? Segmentation.page : Segmentation.line;
      best = this.#readBest(this.models, block, other, DOUBTFUL, best);
    }
    if (confidenceOf(vertical) > best.confidence && coverOf(vertical) > 0.5 * coverOf(best.lines))
      return vertical;
    const { model, lines } = best;
    if (best.confidence >= SURE && coverOf(lines) > 100)
      this.models.unshift(...this.models.splice(this.models.indexOf(model), 1));
    const others = this.models.filter((other) => other !== model);
    return lines.flatMap((line) => {
      const first = { model, lines: [line], confidence: confidenceOf([line]) };
      const isFinal = line.vertical || best.confidence < DOUBTFUL / 2;
      return (
        isFinal
          ? first
          : this.#readBest(
              others,
              line,
              Segmentation.line,
              widthOf(line) < 6 * heightOf(line) ? SURE_OF_WORD : SURE,
              first,
            )
      ).lines;
    });
  }

  /** Tries the models in turn until one is sure enough. */
  #readBest(models: Model[], box: Box, segmentation: number, enough: number, soFar?: Attempt): Attempt {
    let best: Attempt = soFar ?? { model: models[0] ?? "eng", lines: [], confidence: 0 };
    for (const model of models) {
      if (best.confidence >= enough) break;
      const found = this.#readIn(model, box, segmentation);
      const lines =
        model === "kor" && this.models.includes("eng") && isKorean(found)
          ? found.map((line) => this.#withLatin(line))
          : found;
      const confidence = confidenceOf(lines);
      if (confidence > best.confidence + 5 && coverOf(lines) > 0.5 * coverOf(best.lines))
        best = { model, lines, confidence };
    }
    return best;
  }

  /** The Korean model reads Latin letters as figures, so what it finds between Korean words is read again. */
  #withLatin(line: RecognisedLine): RecognisedLine {
    const groups: RecognisedWord[][] = [];
    const isHangul = (word: RecognisedWord | undefined) => !word || HANGUL.test(word.text);
    for (const [at, word] of line.words.entries()) {
      if (isHangul(word) || isHangul(line.words[at - 1])) groups.push([word]);
      else groups.at(-1)?.push(word);
    }
    const words = groups.flatMap((group) => {
      const [first] = group;
      const box = { ...boundsOf(group), top: line.top, bottom: line.bottom };
      if (!first || isHangul(first) || widthOf(box) < 0.8 * heightOf(line)) return group;
      const latin = this.#readIn("eng", box, Segmentation.line, 1).flatMap((found) => found.words);
      const [before, after] = [confidenceOf([{ words: group }]), confidenceOf([{ words: latin }])];
      const isLatin = latin.some(({ text }) => (after > 50 ? /[a-z]{2}/i : /[a-z]{4}/i).test(text));
      if (!isLatin || (before > DOUBTFUL && after < before - 10)) return group;
      // A word's box may take in the particle that follows its closing bracket.
      const closing = /\)\W*$/.exec(group.at(-1)?.text ?? "")?.[0];
      const end = closing ? latin.findLastIndex(({ text }) => text.includes(")")) : -1;
      return (end < 0 ? latin : latin.slice(0, end + 1)).map((word, at) => ({
        ...word,
        text: at === end ? word.text.replace(/\)[^)]*$/, () => closing ?? "") : word.text,
        spaced: at === 0 ? first.spaced : word.spaced,
        confidence: Math.max(word.confidence, DOUBTFUL),
      }));
    });
    return { ...line, words };
  }

  #readIn(model: Model, box: Box, segmentation: number, margin = MARGIN): RecognisedLine[] {
    const { scan, tesseract } = this;
    const api = tesseract.api(model);
    if (!this.#shown.has(model)) tesseract.show(api, scan.file);
    this.#shown.add(model);
    const pixels = scan.pixelsOf(box, margin);
    if (widthOf(pixels) < 3 || heightOf(pixels) < 3) return [];
    api.SetPageSegMode(segmentation);
    api.SetRectangle(pixels.left, pixels.top, widthOf(pixels), heightOf(pixels));
    api.Recognize(null);
    return (JSON.parse(api.GetJSONText()) as Result).blocks
      .flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines))
      .map((line) => lineOf(line, scan.scale, model === "jpn_vert"))
      .filter(({ words }) => words.length > 0);
  }
}
