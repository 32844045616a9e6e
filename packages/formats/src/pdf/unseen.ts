import { type Box, hasCentreOf, overlapAcross, overlapDown } from "../layout/geometry.js";
import { drawPage, hasInkInMiddle, leavesNoInk } from "./rasterise.js";
import type { PdfGlyph } from "./glyphs.js";
import { type Area, type Graphics, WHITE } from "./graphics.js";
import type { PdfPage } from "./pdfium.js";

/** A map or a drawing has more shapes than are worth comparing with each character. */
const MOST_AREAS = 2000;

/** Whether something may keep a character from showing. Only drawing the page can tell for sure. */
function isSuspect(glyph: PdfGlyph, { textLayers, optional }: Graphics, areas: Area[]): boolean {
  const layer = textLayers.get(glyph.group) ?? 0;
  const topmost = areas.findLast((area) => hasCentreOf(area, glyph));
  if (optional.has(glyph.group) || (topmost && topmost.layer > layer)) return true;
  return glyph.colour === (topmost ? topmost.colour : WHITE);
}

/** The characters that a person cannot see: off the page, unpainted, the colour of their ground, or covered. */
export function unseenAmong(glyphs: PdfGlyph[], page: PdfPage, box: Box, graphics: Graphics): Set<PdfGlyph> {
  const areas = graphics.areas.slice(-MOST_AREAS);
  const pictures = areas.filter(({ colour }) => colour === undefined);
  const unseen = new Set<PdfGlyph>();
  const suspects: PdfGlyph[] = [];
  for (const glyph of glyphs) {
    if (!hasCentreOf(box, glyph)) unseen.add(glyph);
    else if (!glyph.invisible && isSuspect(glyph, graphics, areas)) suspects.push(glyph);
    else if (glyph.invisible && !pictures.some((picture) => hasCentreOf(picture, glyph))) unseen.add(glyph);
  }
  if (suspects.length === 0) return unseen;

  const bitmap = drawPage(page, 100, 2000);
  // The middle of a comma or a 口 is blank too, so a character is unseen only if its neighbour is.
  const blank = new Set(suspects.filter((glyph) => leavesNoInk(page, bitmap, glyph)));
  const neighbours = (at: number) =>
    suspects
      .slice(Math.max(0, at - 1), at + 2)
      .filter(
        (other) =>
          overlapAcross(other, suspects[at] ?? other) > -other.size &&
          overlapDown(other, suspects[at] ?? other) > -other.size,
      );
  for (const [at, glyph] of suspects.entries()) {
    const near = neighbours(at);
    const blanks = near.filter((other) => blank.has(other));
    if (blank.has(glyph) && blanks.length >= Math.min(2, near.length) && blanks.some(hasInkInMiddle))
      unseen.add(glyph);
  }
  // The edge of a black box can pass for the ink of the black character at its end.
  const isAtEdge = (glyph: PdfGlyph, at: number) =>
    glyph.colour === areas.findLast((area) => hasCentreOf(area, glyph))?.colour &&
    neighbours(at).some((other) => unseen.has(other));
  for (const glyph of suspects.filter(isAtEdge)) unseen.add(glyph);
  return unseen;
}
