import { type Bitmap, type DrawnPage, isUniform } from "../pictures/bitmap.js";
import { centreOf, type Glyph, hasCentreOf, middleOf } from "../layout/geometry.js";
import { Unreadable } from "../unreadable.js";
import { boxIn, glyphsOf, UNKNOWN } from "./glyphs.js";
import { withPdf } from "./open.js";
import { type PdfPage, withPage } from "./pdfium.js";

const WITH_ANNOTATIONS = 0x01;
const RED_FIRST = 0x10;
const WHITE = 0xffffffff;

/** Draws the page as a viewer shows it, at `dpi` or as much less as keeps its longer side within `longest` pixels. */
export function drawPage({ pdfium, page, form }: PdfPage, dpi: number, longest: number): Bitmap {
  const { api } = pdfium;
  const points = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
  const scale = Math.min(dpi / 72, longest / Math.max(...points));
  const [width = 1, height = 1] = points.map((side) => Math.max(1, Math.round(side * scale)));
  const bitmap = api.FPDFBitmap_Create(width, height, 1);
  if (!bitmap) throw new Unreadable("needs too much memory to draw");
  try {
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
    api.FPDF_FFLDraw(form, bitmap, page, 0, 0, width, height, 0, WITH_ANNOTATIONS | RED_FIRST);
    const start = api.FPDFBitmap_GetBuffer(bitmap);
    return { width, height, data: pdfium.runtime.HEAPU8.slice(start, start + 4 * width * height) };
  } finally {
    api.FPDFBitmap_Destroy(bitmap);
  }
}

/** Whether the middle of a glyph is blank on the drawn page. */
export function leavesNoInk({ pdfium, page }: PdfPage, bitmap: Bitmap, glyph: Glyph): boolean {
  const { api, out, integer } = pdfium;
  const [x, y, reach] = [centreOf(glyph), -middleOf(glyph), 0.3 * glyph.size];
  api.FPDF_PageToDevice(page, 0, 0, bitmap.width, bitmap.height, 0, x - reach, y - reach, out, out + 4);
  api.FPDF_PageToDevice(page, 0, 0, bitmap.width, bitmap.height, 0, x + reach, y + reach, out + 8, out + 12);
  const [x0, y0, x1, y1] = [integer(0), integer(1), integer(2), integer(3)];
  return isUniform(bitmap, Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1) + 1, Math.max(y0, y1) + 1);
}

export const hasInkInMiddle = ({ text }: Glyph): boolean =>
  /[\p{L}\p{N}\ufffd]/u.test(text) && !/[口ロ〇0０OoＯㅁㅇ]/.test(text);

/** The characters that came out blank or as empty boxes, because their font is neither embedded nor one of ours. */
function undrawnOn(page: PdfPage, bitmap: Bitmap): Glyph[] {
  const { api, out } = page.pdfium;
  api.FPDF_GetPageBoundingBox(page.page, out);
  const box = boxIn(page.pdfium);
  const lacksGlyph = (glyph: Glyph) => {
    const font = api.FPDFTextObj_GetFont(glyph.group);
    if (api.FPDFFont_GetIsEmbedded(font)) return false;
    return glyph.text === UNKNOWN || leavesNoInk(page, bitmap, glyph);
  };
  return glyphsOf(page).filter(
    (glyph) =>
      !glyph.invisible &&
      glyph.text > "~" &&
      hasCentreOf(box, glyph) &&
      hasInkInMiddle(glyph) &&
      lacksGlyph(glyph),
  );
}

export const drawPdf = (bytes: Uint8Array, number: number, longest: number): Promise<DrawnPage> =>
  withPdf(bytes, async (pdf) => {
    const { pageCount } = pdf;
    if (number > pageCount) return { bitmap: undefined, pageCount, notes: [] };
    const drawn = withPage(pdf, number, (page) => {
      const bitmap = drawPage(page, 300, longest);
      const { length } = undrawnOn(page, bitmap);
      const missing = `${length} characters may be missing or wrong in the picture, because their font is not embedded. Read the page as text too.`;
      return { bitmap, pageCount, notes: length > 0 ? [missing] : [] };
    });
    if (!drawn) throw new Error(`page ${number} cannot be loaded`);
    return drawn;
  });
