import {
  boundsOf,
  type Box,
  type Glyph,
  hasCentreOf,
  heightOf,
  median,
  type PageContent,
  widthOf,
} from "../layout/geometry.js";
import { gridsOf } from "../layout/grids.js";
import { UNSPACED } from "../layout/runs.js";
import { Unreadable } from "../unreadable.js";
import { type Bitmap, LONGEST_OCR_SIDE, resize } from "./bitmap.js";
import {
  confidenceOf,
  type RecognisedLine,
  type RecognisedWord,
  Recogniser,
  Segmentation,
} from "./recogniser.js";
import { FRAME_LINES, Scan, TABLE_LINES } from "./scan.js";
import { blocksOf } from "./text-blocks.js";
import { type Model, type Tesseract, withTesseract } from "./tesseract.js";

const MODELS: Record<string, Model> = { ja: "jpn", ko: "kor", en: "eng" };
/** EXIF's codes for upright, a quarter turn each way, and upside down. */
const ORIENTATIONS = [1, 6, 8, 3];
/** Out of 100. Below the first a page may be lying on its side, and below the second it is not text at all. */
const UPRIGHT = 70;
const LEGIBLE = 50;
const LEAST_SKEW = 0.002;
const A4_WIDTH = 595;
const SPURIOUS_SPACE = new RegExp(
  `(?<=${UNSPACED.source}) +(?![a-zA-Z가-힣])|(?<![a-zA-Z가-힣]) +(?=${UNSPACED.source})`,
  "gu",
);
/** Full-width figures stand far enough apart to look like words. */
const WITHIN_NUMBER = /(?<=(?<!\d)\d|\d[.,]) +(?=\d)|(?<=\d) +(?=\d(?!\d))/g;

/** The order in which each set of languages did best, since the next page is probably in the same one. */
const modelsByLanguages = new Map<string, Model[]>();

function straighten(tesseract: Tesseract, bitmap: Bitmap, orientation: number): Scan {
  // A picture does not say how large it is. It is taken for a sheet of A4, or for part of one if it is small.
  const scale = Math.max(2.5, Math.min(bitmap.width, bitmap.height) / A4_WIDTH);
  const scan = new Scan(bitmap, scale);
  const api = tesseract.api("eng");
  tesseract.show(api, scan.file, orientation);
  api.SetPageSegMode(Segmentation.page);
  api.FindLines();
  const skew = Math.abs(api.GetGradient()) < LEAST_SKEW ? 0 : api.GetGradient();
  return skew === 0 && orientation === 1
    ? scan
    : new Scan(tesseract.decode(scan.file, orientation, skew), scale);
}

/** Tesseract sometimes passes over whole lines. They are what is left once those that it read are erased. */
function readOverlooked(
  tesseract: Tesseract,
  scan: Scan,
  models: Model[],
  page: Box,
  read: RecognisedLine[],
) {
  for (const line of read) scan.erase(line, 1.5);
  const recogniser = new Recogniser(tesseract, scan, models);
  return blocksOf(scan, page)
    .filter((block) => block.kind !== "other" && Math.min(widthOf(block), heightOf(block)) > 6)
    .flatMap((block) => recogniser.read(block))
    .filter((line) => confidenceOf([line]) > UPRIGHT);
}

/** Tesseract cannot read a table with its lines in place, so they are erased and each cell is read alone. */
function readScan(tesseract: Tesseract, scan: Scan, models: Model[]) {
  const found = scan.findRules(TABLE_LINES);
  const grids = gridsOf(found).filter((grid) => widthOf(grid) > 80 && grid.ys.length > 2);
  const isInGrid = (box: Box) =>
    grids.some(({ left, top, right, bottom }) =>
      hasCentreOf({ left: left - 3, top: top - 3, right: right + 3, bottom: bottom + 3 }, box),
    );
  const rules = found.filter(isInGrid);
  for (const rule of [...rules, ...scan.findRules(FRAME_LINES)]) scan.erase(rule, 0.6);

  const cells = [...new Set(grids.flatMap((grid) => grid.cells.flat()))];
  const inCells = new Recogniser(tesseract, scan, models);
  const lines = cells
    .flatMap(({ left, top, right, bottom }) =>
      blocksOf(scan, { left: left + 1.5, top: top + 1.5, right, bottom }),
    )
    .flatMap((block) => inCells.read(block));
  for (const grid of grids) scan.erase(grid, 2);
  const box = { left: 0, top: 0, right: scan.width / scan.scale, bottom: scan.height / scan.scale };
  const outside = new Recogniser(tesseract, scan, models);
  const rest = blocksOf(scan, box).flatMap((block) => outside.read(block));
  const confidence = confidenceOf([...lines, ...rest]);
  if (confidence >= UPRIGHT) rest.push(...readOverlooked(tesseract, scan, models, box, rest));
  return {
    box,
    rules,
    confidence,
    lines: [...lines, ...rest.filter((line) => confidenceOf([line]) > LEGIBLE / 2)],
  };
}

/** Cuts a line where it has a gap as wide as that between columns. */
function piecesOf(line: RecognisedLine, size: number): RecognisedWord[] {
  const pieces: RecognisedWord[] = [];
  for (const word of line.words) {
    const last = pieces.at(-1);
    if (!last || (!line.vertical && word.spaced && word.left - last.right > 1.3 * size))
      pieces.push({ ...word });
    else
      Object.assign(last, boundsOf([last, word]), {
        text: `${last.text}${word.spaced ? " " : ""}${word.text}`,
      });
  }
  return pieces;
}

function glyphsOf(lines: RecognisedLine[]): Glyph[] {
  const sizeOf = (line: RecognisedLine) => (line.vertical ? widthOf(line) : heightOf(line));
  // A line's height depends on which letters it has, so it says little about its type.
  const size = median(lines.map(sizeOf));
  return lines
    .flatMap((line) => {
      const turns = line.vertical ? 1 : 0;
      const [x, y] = turns
        ? [(line.left + line.right) / 2 - 0.35 * size, line.top]
        : [line.left, (line.top + line.bottom) / 2 + 0.35 * size];
      return piecesOf(line, Math.max(size, sizeOf(line))).map(({ left, right, text }) => {
        const { top, bottom } = line;
        return {
          left,
          top,
          right,
          bottom,
          text: UNSPACED.test(text) ? text.replace(SPURIOUS_SPACE, "").replace(WITHIN_NUMBER, "") : text,
          x,
          y,
          size,
          turns,
        };
      });
    })
    .map((glyph, order) => ({ ...glyph, order, group: order }));
}

/** A photograph has more pixels than Tesseract needs. */
function atUsefulSize(bitmap: Bitmap): Bitmap {
  const longest = Math.max(bitmap.width, bitmap.height);
  const scale = Math.min(1, LONGEST_OCR_SIDE / longest);
  return resize(bitmap, Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
}

/** The text and the ruled lines of a picture of a page. */
export function recognise(picture: Bitmap, languages: readonly string[]): Promise<PageContent> {
  const unknown = languages.find((language) => !MODELS[language]);
  if (unknown) throw new Unreadable(`cannot be recognised in "${unknown}": OCR has ja, ko and en`);
  const models =
    modelsByLanguages.get(languages.join()) ?? languages.flatMap((language) => MODELS[language] ?? []);
  modelsByLanguages.set(languages.join(), models);
  const bitmap = atUsefulSize(picture);
  return withTesseract((tesseract) => {
    let best: PageContent = { box: { left: 0, top: 0, right: 1, bottom: 1 }, rules: [], glyphs: [] };
    let highest = LEGIBLE;
    for (const orientation of ORIENTATIONS) {
      const { box, rules, lines, confidence } = readScan(
        tesseract,
        straighten(tesseract, bitmap, orientation),
        models,
      );
      if (confidence > highest) [best, highest] = [{ box, rules, glyphs: glyphsOf(lines) }, confidence];
      if (confidence >= UPRIGHT || lines.length === 0) break;
    }
    return best;
  });
}
