import { hiddenIf } from "../blocks.js";
import {
  type Box,
  hasCentreOf,
  heightOf,
  overlapAcross,
  overlapDown,
  type PageContent,
  shareOf,
  widthOf,
} from "../layout/geometry.js";
import { paragraphsOf } from "../layout/paragraphs.js";
import { linesOf, runsOf } from "../layout/runs.js";
import type { Block } from "../model.js";
import { annotationsOf } from "./annotations.js";
import { boxIn, glyphsOf, UNKNOWN } from "./glyphs.js";
import { graphicsOf } from "./graphics.js";
import type { PdfPage } from "./pdfium.js";
import { unseenAmong } from "./unseen.js";

/** A scan may have this much real text: a page number, a date, or the line that a fax adds. */
const LONGEST_STAMP = 100;
/** A page with so many curves and no text has had its text turned into outlines. */
const FEWEST_OUTLINE_CURVES = 300;

export interface ReadPage extends PageContent {
  /** Comments and hidden text. */
  after: Block[];
  /** It shows something, but has no text of its own to speak of. */
  isPicture: boolean;
  /** Its text is what a scanner recognised. */
  hasTextLayer: boolean;
  hasUnknownCharacters: boolean;
  attachedFiles: number;
}

export function readPage(page: PdfPage): ReadPage {
  const { pdfium } = page;
  pdfium.api.FPDF_GetPageBoundingBox(page.page, pdfium.out);
  const box = boxIn(pdfium);
  const graphics = graphicsOf(page);
  const all = glyphsOf(page);
  const unseen = unseenAmong(all, page, box, graphics);
  const seen = all.filter((glyph) => !unseen.has(glyph));
  const unknown = shareOf(seen, ({ text }) => text === UNKNOWN);
  const glyphs = unknown > 0.3 ? [] : seen;
  const { placed, blocks, attachedFiles } = annotationsOf(page, glyphs);

  const pictures = graphics.areas.filter((area) => area.colour === undefined && overlapAcross(area, box) > 0);
  const shown = (area: Box) => overlapAcross(area, box) * Math.max(0, overlapDown(area, box));
  const cover = pictures.reduce((sum, area) => sum + shown(area), 0) / (widthOf(box) * heightOf(box));
  const hasTextLayer = shareOf(glyphs, ({ invisible }) => invisible) > 0.5;
  // A slide has its text over the middle of its background picture, and a scan has a stamp at its edge.
  const inset = 0.12 * heightOf(box);
  const middle = { ...box, top: box.top + inset, bottom: box.bottom - inset };
  const hasOnlyStamp = glyphs.length <= LONGEST_STAMP && !glyphs.some((glyph) => hasCentreOf(middle, glyph));
  const isPicture =
    glyphs.length === 0
      ? seen.length > 0 || cover > 0 || graphics.curves > FEWEST_OUTLINE_CURVES
      : hasOnlyStamp && !hasTextLayer && cover > 0.3;
  return {
    box,
    glyphs: [...glyphs, ...placed],
    rules: graphics.rules,
    frames: [...graphics.areas, ...graphics.outlines],
    after: [...blocks, ...hiddenIf(true, paragraphsOf(linesOf(runsOf([...unseen]))))],
    isPicture,
    hasTextLayer,
    hasUnknownCharacters: unknown > 0 && glyphs.length > 0,
    attachedFiles,
  };
}
