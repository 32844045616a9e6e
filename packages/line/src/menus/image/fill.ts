import type { PathCommand } from "fontkit/core";

const CURVE_STEPS = 8;
/** Lines sampled in each row of pixels, which smooths the edges. */
const SAMPLES = 4;

type Point = [x: number, y: number];

/** The point at `t` on the Bézier curve that these points control. */
function along([first = [0, 0], ...rest]: Point[], t: number): Point {
  if (rest.length === 0) return first;
  const between = rest.map(([x, y], index): Point => {
    const [fromX, fromY] = rest[index - 1] ?? first;
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return along(between, t);
}

function* edgesOf(outline: PathCommand[]): Generator<[Point, Point]> {
  let start: Point = [0, 0];
  let pen = start;
  for (const { command, args } of outline) {
    const points = args.flatMap((x, index): Point[] => (index % 2 === 0 ? [[x, args[index + 1] ?? 0]] : []));
    if (command === "moveTo") {
      pen = start = points[0] ?? pen;
      continue;
    }
    const curve = command === "closePath" ? [pen, start] : [pen, ...points];
    const steps = curve.length > 2 ? CURVE_STEPS : 1;
    for (let step = 1; step <= steps; step++) {
      const next = step === steps ? (curve.at(-1) ?? pen) : along(curve, step / steps);
      yield [pen, next];
      pen = next;
    }
  }
}

/** Fills an outline by the non-zero rule, calling `paint` with shares of a pixel that add up to at most 1. */
export function fill(outline: PathCommand[], paint: (x: number, y: number, share: number) => void): void {
  const lines = new Map<number, { x: number; winding: number }[]>();
  for (const [[x0, y0], [x1, y1]] of edgesOf(outline)) {
    const end = Math.max(y0, y1) * SAMPLES;
    for (let line = Math.ceil(Math.min(y0, y1) * SAMPLES); line < end; line++) {
      const crossings = lines.get(line) ?? [];
      crossings.push({
        x: x0 + ((line / SAMPLES - y0) * (x1 - x0)) / (y1 - y0),
        winding: Math.sign(y1 - y0),
      });
      lines.set(line, crossings);
    }
  }
  for (const [line, crossings] of lines) {
    let depth = 0;
    let left = 0;
    for (const { x: right, winding } of crossings.sort((a, b) => a.x - b.x)) {
      for (let x = Math.floor(left); depth !== 0 && x < right; x++) {
        paint(x, Math.floor(line / SAMPLES), (Math.min(right, x + 1) - Math.max(left, x)) / SAMPLES);
      }
      depth += winding;
      left = right;
    }
  }
}
