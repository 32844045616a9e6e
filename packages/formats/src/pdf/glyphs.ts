import { type Box, type Glyph, shareOf, widthOf } from "../layout/geometry.js";
import { inFont } from "../symbol-fonts.js";
import { colourIn } from "./graphics.js";
import type { Pdfium, PdfPage } from "./pdfium.js";

const INVISIBLE = 3;
/** PDFium's code for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
export const UNKNOWN = "\ufffd";

/** Word's bullets and check boxes are in symbol fonts, whose characters arrive as private ones. */
const WORD_BULLET = /[\uf06c\uf06e\uf075\uf0a7\uf0a8\uf0b7\uf0d8\uf0fc\uf0fe]/;
/** In ems, for the Latin characters that are far from half an em wide. */
const USUAL_WIDTHS: [RegExp, number][] = [
  [/[.,:;]/, 0.3],
  [/[MWmw%@]/, 0.95],
  [/[A-Z]/, 0.7],
];

export interface PdfGlyph extends Glyph {
  colour: number;
  /** It is not painted at all, as in the text that a scanner lays over its picture. */
  invisible: boolean;
  /** Its font does not say which character it is. */
  unmapped: boolean;
}

/** The FS_RECTF that a getter has just written. */
export const boxIn = ({ float }: Pdfium): Box => ({
  left: Math.min(float(0), float(2)),
  top: -Math.max(float(1), float(3)),
  right: Math.max(float(0), float(2)),
  bottom: -Math.min(float(1), float(3)),
});

function styleOf(pdfium: Pdfium, text: number, index: number, object: number) {
  const { api, out, float } = pdfium;
  api.FPDFText_GetMatrix(text, index, out);
  const fontSize = api.FPDFText_GetFontSize(text, index);
  const angle = Math.atan2(-float(1) * fontSize, float(0) * fontSize) / (Math.PI / 2);
  const size = Math.abs(fontSize) * Math.hypot(float(2), float(3));
  api.FPDFText_GetFillColor(text, index, out, out + 4, out + 8, out + 12);
  const invisible = api.FPDFTextObj_GetTextRenderMode(object) === INVISIBLE;
  const red = pdfium.integer(0) > 180 && pdfium.integer(1) + pdfium.integer(2) < 100;
  return {
    red,
    group: object,
    size,
    turns: (Math.round(angle) + 4) % 4,
    colour: colourIn(pdfium),
    invisible,
  };
}

/** Old fonts without a map often use ASCII's codes, and then read well. Other codes would read as nonsense. */
function markUnknown(glyphs: PdfGlyph[]): void {
  const unmapped = glyphs.filter((glyph) => glyph.unmapped);
  const isOdd = ({ text }: Glyph) => !/^[ -~]$/.test(text);
  const areAscii = unmapped.length > 20 && shareOf(unmapped, isOdd) < 0.04;
  for (const glyph of unmapped) if (!areAscii || isOdd(glyph)) glyph.text = UNKNOWN;
}

/**
 * Hangul's own PDF writer says that every character is a full em wide, and places each by itself. A figure at the
 * right of a cell then seems to be in the next. The true widths show where one character follows another.
 * Returns whether the page had this fault.
 */
function correctWidths(glyphs: Glyph[]): boolean {
  const isSuspect = (glyph: Glyph) =>
    glyph.text <= "~" && glyph.turns === 0 && widthOf(glyph) > 0.97 * glyph.size;
  const advances = new Map<Glyph, number>();
  for (const [at, glyph] of glyphs.entries()) {
    const next = glyphs[at + 1];
    const advance =
      next?.group === glyph.group && isSuspect(glyph) ? (next.left - glyph.left) / glyph.size : 0;
    if (advance > 0.1 && advance <= 1) advances.set(glyph, advance);
  }
  if (shareOf([...advances.values()], (advance) => advance < 0.8) < 0.5) return false;
  const byText = new Map([...advances].map(([{ text }, advance]) => [text, advance]));
  for (const glyph of glyphs.filter(isSuspect)) {
    const usual = byText.get(glyph.text) ?? USUAL_WIDTHS.find(([kind]) => kind.test(glyph.text))?.[1] ?? 0.55;
    glyph.right = glyph.left + (advances.get(glyph) ?? usual) * glyph.size;
  }
  return true;
}

/** It also writes no spaces, and the gaps between justified words would be taken for those between columns. */
function markKoreanSpaces(glyphs: Glyph[], hadFalseWidths: boolean): void {
  const isHangul = (glyph?: Glyph) => glyph && glyph.text >= "가" && glyph.text <= "힣";
  const wordEnds = glyphs.filter((glyph, at) => {
    const next = glyphs[at + 1];
    const gap = ((next?.left ?? Infinity) - glyph.right) / glyph.size;
    return gap > 0.3 && gap < 1 && !glyph.spaced && (hadFalseWidths || (isHangul(glyph) && isHangul(next)));
  });
  // A few such gaps are those of a tight table.
  if (!glyphs.some(isHangul) || (!hadFalseWidths && wordEnds.length < 0.1 * glyphs.length)) return;
  for (const glyph of wordEnds) glyph.spaced = true;
}

/** The page's characters, in the order that they were written. */
export function glyphsOf({ pdfium, page }: PdfPage): PdfGlyph[] {
  const { api, out, double } = pdfium;
  const text = api.FPDFText_LoadPage(page);
  const glyphs: PdfGlyph[] = [];
  let style: ReturnType<typeof styleOf> | undefined;
  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    if (api.FPDFText_IsGenerated(text, index)) continue;
    const code = api.FPDFText_GetUnicode(text, index);
    const unmapped = Boolean(api.FPDFText_HasUnicodeMapError(text, index));
    const isHyphen = !unmapped && (code === LINE_END_HYPHEN || code === 0xad);
    const character = isHyphen ? "-" : code > 0x10ffff ? UNKNOWN : String.fromCodePoint(code);
    const last = glyphs.at(-1);
    if (character === " " || (!unmapped && /[\s\p{Cc}]/u.test(character))) {
      if (last) last.spaced = true;
      continue;
    }
    if (last && code >= 0xdc00 && code <= 0xdfff) {
      last.text += character;
      continue;
    }
    const object = api.FPDFText_GetTextObject(text, index);
    if (style?.group !== object) style = styleOf(pdfium, text, index, object);
    api.FPDFText_GetLooseCharBox(text, index, out);
    const { left, top, right, bottom } = boxIn(pdfium);
    api.FPDFText_GetCharOrigin(text, index, out, out + 8);
    const { group, turns, colour, red, invisible } = style;
    // A Type 3 font may have a scale of its own, which its size does not show.
    const extent = Math.max(right - left, bottom - top);
    const size = extent > 4 * style.size ? extent : style.size;
    const [x, y] = [double(0), -double(1)];
    const shown = WORD_BULLET.test(character) ? inFont(character, "Wingdings") : character;
    glyphs.push({
      text: shown,
      left,
      top,
      right,
      bottom,
      x,
      y,
      size,
      turns,
      order: index,
      group,
      colour,
      red,
      invisible,
      unmapped,
    });
  }
  api.FPDFText_ClosePage(text);
  markUnknown(glyphs);
  markKoreanSpaces(glyphs, correctWidths(glyphs));
  return glyphs;
}
