import type { PathCommand } from "fontkit/core";

const CURVE_STEPS = 8;
/** Lines sampled in each row of pixels, which smooths the edges. */
const SAMPLES = 4;
/** A share of a pixel that is too small to change its colour. */
const UNSEEN = 1 / 512;

/** A position in pixels, from the top left corner. */
export type Point = [x: number, y: number];

/** The point at `t` on the Bézier curve that these points control. */
function along([first = [0, 0], ...rest]: Point[], t: number): Point {
  if (rest.length === 0) return first;
  const between = rest.map(([x, y], index): Point => {
    const [fromX, fromY] = rest[index - 1] ?? first;
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return along(between, t);
}

/** A glyph's outline, with each curve replaced by short straight lines. */
export function toPolygons(outline: PathCommand[]): Point[][] {
  const polygons: Point[][] = [];
  for (const { command, args } of outline) {
    if (command === "moveTo") polygons.push([]);
    const polygon = polygons.at(-1) ?? [];
    const points = args.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, args[index + 1] ?? 0]] : []));
    const curve = [...polygon.slice(-1), ...points];
    if (points.length < 2) polygon.push(...points);
    else for (let step = 1; step <= CURVE_STEPS; step++) polygon.push(along(curve, step / CURVE_STEPS));
  }
  return polygons;
}

/** The whole pixels around the polygons. */
function boundsOf(polygons: Point[][]) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const polygon of polygons) {
    for (const [x, y] of polygon) {
      left = Math.min(left, Math.floor(x));
      top = Math.min(top, Math.floor(y));
      right = Math.max(right, Math.floor(x));
      bottom = Math.max(bottom, Math.floor(y));
    }
  }
  return { left, top, width: Math.max(right - left + 2, 0), height: Math.max(bottom - top + 1, 0) };
}

/** Fills polygons by the non-zero rule. It calls `paint` once for each pixel, with the share that is covered. */
export function fill(polygons: Point[][], paint: (x: number, y: number, share: number) => void): void {
  const { left, top, width, height } = boundsOf(polygons);
  // How much the cover changes at each pixel. An edge that runs down adds to it, and one that runs up takes away.
  const changes = new Float32Array(width * height);
  for (const polygon of polygons) {
    for (const [index, [x1, y1]] of polygon.entries()) {
      const [x0, y0] = polygon.at(index - 1) ?? [x1, y1];
      const change = Math.sign(y1 - y0) / SAMPLES;
      for (let line = Math.ceil(Math.min(y0, y1) * SAMPLES); line < Math.max(y0, y1) * SAMPLES; line++) {
        const x = Math.max(x0 + ((line / SAMPLES - y0) * (x1 - x0)) / (y1 - y0) - left, 0);
        const at = (Math.floor(line / SAMPLES) - top) * width + Math.floor(x);
        changes[at] = (changes[at] ?? 0) + change * (1 - (x % 1));
        changes[at + 1] = (changes[at + 1] ?? 0) + change * (x % 1);
      }
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0, cover = 0; x < width; x++) {
      cover += changes[y * width + x] ?? 0;
      if (Math.abs(cover) > UNSEEN) paint(left + x, top + y, Math.min(Math.abs(cover), 1));
    }
  }
}
