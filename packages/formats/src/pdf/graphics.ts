import { boundsOf, type Box, heightOf, widthOf } from "../layout/geometry.js";
import type { Pdfium, PdfPage } from "./pdfium.js";

const [TEXT, PATH, IMAGE, SHADING, FORM] = [1, 2, 3, 4, 5];
const [LINE_TO, MOVE_TO] = [0, 2];
const THICKEST_RULE = 3.5;
const SLANT = 1;
export const WHITE = 0xffffff;

type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];
/** PDF's y grows upward. */
const FLIP: Matrix = [1, 0, 0, -1, 0, 0];

/** A filled shape or a picture. */
export interface Area extends Box {
  /** Later ones are painted over earlier ones. */
  layer: number;
  /** A picture has none. */
  colour: number | undefined;
}

export interface Graphics {
  rules: Box[];
  areas: Area[];
  /** Shapes that have only an outline. */
  outlines: Box[];
  /** The layer of each text object. */
  textLayers: Map<number, number>;
  /** The text objects that belong to optional content, which may be switched off. */
  optional: Set<number>;
  curves: number;
}

/** The colour that a getter has just written. One that is transparent shows the paper. */
export const colourIn = ({ integer }: Pdfium): number =>
  integer(3) === 0 ? WHITE : (integer(0) << 16) | (integer(1) << 8) | integer(2);

function pointAt(x: number, y: number, [a, b, c, d, e, f]: Matrix): Box {
  const [left, top] = [a * x + c * y + e, b * x + d * y + f];
  return { left, top, right: left, bottom: top };
}

function matrixOf({ api, out, float }: Pdfium, object: number, outer: Matrix): Matrix {
  api.FPDFPageObj_GetMatrix(object, out);
  const [a, b, c, d] = outer;
  const { left, top } = pointAt(float(4), float(5), outer);
  const [p, q, r, s] = [float(0), float(1), float(2), float(3)];
  return [p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d, left, top];
}

function addPath(pdfium: Pdfium, path: number, matrix: Matrix, layer: number, graphics: Graphics): void {
  const { api, out, float, integer } = pdfium;
  api.FPDFPath_GetDrawMode(path, out, out + 4);
  const [isFilled, isStroked] = [integer(0) !== 0, integer(1) !== 0];
  const colour = api.FPDFPageObj_GetFillColor(path, out, out + 4, out + 8, out + 12)
    ? colourIn(pdfium)
    : undefined;
  let points: Box[] = [];

  function endShape(): void {
    if (isFilled && points.length > 2) {
      const box = boundsOf(points);
      // Most programs draw a table's borders as thin rectangles.
      if (Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE) graphics.rules.push(box);
      else graphics.areas.push({ ...box, layer, colour });
    } else if (isStroked && points.length > 3) graphics.outlines.push(boundsOf(points));
    points = [];
  }
  function addLine(from: Box | undefined, to: Box): void {
    const box = isStroked && from && boundsOf([from, to]);
    if (box && Math.min(widthOf(box), heightOf(box)) <= SLANT) graphics.rules.push(box);
  }

  for (let index = 0, count = api.FPDFPath_CountSegments(path); index < count; index++) {
    const segment = api.FPDFPath_GetPathSegment(path, index);
    const type = api.FPDFPathSegment_GetType(segment);
    api.FPDFPathSegment_GetPoint(segment, out, out + 4);
    const point = pointAt(float(0), float(1), matrix);
    if (type === MOVE_TO) endShape();
    else if (type === LINE_TO) addLine(points.at(-1), point);
    else graphics.curves++;
    points.push(point);
    if (api.FPDFPathSegment_GetClose(segment)) addLine(points[0], point);
  }
  endShape();
}

function isOptional(pdfium: Pdfium, object: number): boolean {
  const { api, out, integer } = pdfium;
  for (let index = api.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
    const mark = api.FPDFPageObj_GetMark(object, index);
    const getName = (buffer: number, size: number) =>
      api.FPDFPageObjMark_GetName(mark, buffer, size, out) ? integer(0) : 0;
    if (pdfium.string(getName) === "OC") return true;
  }
  return false;
}

/** Everything on a page that is not text. */
export function graphicsOf({ pdfium, page }: PdfPage): Graphics {
  const { api, out, float } = pdfium;
  const graphics: Graphics = {
    rules: [],
    areas: [],
    outlines: [],
    textLayers: new Map(),
    optional: new Set(),
    curves: 0,
  };
  let layer = 0;

  function add(object: number, outer: Matrix, inOptional: boolean): void {
    const type = api.FPDFPageObj_GetType(object);
    layer++;
    if (type === TEXT) {
      graphics.textLayers.set(object, layer);
      if (inOptional || isOptional(pdfium, object)) graphics.optional.add(object);
    } else if (type === PATH) {
      addPath(pdfium, object, matrixOf(pdfium, object, outer), layer, graphics);
    } else if (type === FORM) {
      const [matrix, optional] = [matrixOf(pdfium, object, outer), inOptional || isOptional(pdfium, object)];
      for (let index = 0, count = api.FPDFFormObj_CountObjects(object); index < count; index++)
        add(api.FPDFFormObj_GetObject(object, index), matrix, optional);
    } else if (type === IMAGE || type === SHADING) {
      api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
      const box = boundsOf([pointAt(float(0), float(1), outer), pointAt(float(2), float(3), outer)]);
      if (Math.min(widthOf(box), heightOf(box)) <= THICKEST_RULE) graphics.rules.push(box);
      else graphics.areas.push({ ...box, layer, colour: undefined });
    }
  }

  for (let index = 0, count = api.FPDFPage_CountObjects(page); index < count; index++)
    add(api.FPDFPage_GetObject(page, index), FLIP, false);
  return graphics;
}
