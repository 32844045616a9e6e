import { PNG } from "pngjs";
import { fill, type Point, toPolygons } from "./fill.js";
import { type Typeface, UNITS_PER_EM } from "./typeface.js";

const CHANNELS = 3;
const PNG_RGB = 2;
/** How far the middle of a full-width character lies above the baseline, in ems. */
const MIDDLE = 0.38;
const CIRCLE_STEPS_PER_TURN = 180;

/** A colour, written as `0xRRGGBB`. */
export type Color = number;

/** A rectangle, in pixels. */
export interface Box {
  /** Its left edge. */
  x: number;
  /** Its top edge. */
  y: number;
  /** How far it reaches to the right. */
  width: number;
  /** How far it reaches down. */
  height: number;
}

/** One line of text. */
export interface Text {
  /** What to write. */
  text: string;
  /** Where the line starts. */
  x: number;
  /** The middle of the line's height. */
  y: number;
  /** The em, in pixels. */
  size: number;
  /** The colour of the letters. */
  color: Color;
  /** Turns it to read from bottom to top. */
  isTurned?: boolean;
}

const bytesOf = (color: Color) => Buffer.of(color >> 16, (color >> 8) & 0xff, color & 0xff);

/** Points on a circle, clockwise from the top. `from` and `to` are shares of a whole turn. */
export function arc([x, y]: Point, radius: number, from = 0, to = 1): Point[] {
  const steps = Math.ceil((to - from) * Math.min(CIRCLE_STEPS_PER_TURN, 4 * radius)) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

/** A straight line as a rectangle. It runs clockwise like an arc, so that the two join when filled together. */
function band([x0, y0]: Point, [x1, y1]: Point, radius: number): Point[] {
  const length = Math.hypot(x1 - x0, y1 - y0) || 1;
  const [dx, dy] = [((y1 - y0) * radius) / length, ((x0 - x1) * radius) / length];
  return [
    [x0 + dx, y0 + dy],
    [x1 + dx, y1 + dy],
    [x1 - dx, y1 - dy],
    [x0 - dx, y0 - dy],
  ];
}

/** A picture in memory. Whatever falls outside it is not drawn. */
export class Canvas {
  readonly #pixels: Buffer;

  constructor(
    /** The picture's width in pixels. */
    readonly width: number,
    /** The picture's height in pixels. */
    readonly height: number,
    background: Color,
  ) {
    this.#pixels = Buffer.alloc(width * height * CHANNELS, bytesOf(background));
  }

  /** Fills the shape that the polygons make together. `opacity` is from 0 to 1. */
  fillPolygons(polygons: Point[][], color: Color, opacity = 1): void {
    const { width, height } = this;
    const pixels = this.#pixels;
    const ink = bytesOf(color);
    fill(polygons, (x, y, share) => {
      if (x < 0 || x >= width || y < 0 || y >= height) return;
      for (let channel = 0, at = (y * width + x) * CHANNELS; channel < CHANNELS; channel++, at++) {
        const under = pixels[at] ?? 0;
        pixels[at] = Math.round(under + ((ink[channel] ?? 0) - under) * share * opacity);
      }
    });
  }

  /** Fills a rectangle. */
  fillBox({ x, y, width, height }: Box, color: Color): void {
    this.fillPolygons([band([x, y + height / 2], [x + width, y + height / 2], height / 2)], color);
  }

  /** A line through the points, with round joints and ends. */
  stroke(points: Point[], thickness: number, color: Color): void {
    const radius = thickness / 2;
    for (const [index, point] of points.entries())
      this.fillPolygons([arc(point, radius), band(points[index - 1] ?? point, point, radius)], color);
  }

  /** Draws one line of text. The typeface must have been loaded for its characters. */
  drawText({ text, x, y, size, color, isTurned }: Text, typeface: Typeface): void {
    const scale = size / UNITS_PER_EM;
    let along = 0;
    for (const { path, advanceWidth } of typeface.glyphsOf(text)) {
      const { commands } = isTurned
        ? path.transform(0, -scale, -scale, 0, x + MIDDLE * size, y - along)
        : path.transform(scale, 0, 0, -scale, x + along, y + MIDDLE * size);
      this.fillPolygons(toPolygons(commands), color);
      along += advanceWidth * scale;
    }
  }

  /** The picture as a PNG file. */
  toPng(): Buffer {
    const { width, height } = this;
    // Flat colours compress well as they are, and trying each filter would take ten times as long.
    return PNG.sync.write({ width, height, data: this.#pixels } as PNG, {
      colorType: PNG_RGB,
      inputColorType: PNG_RGB,
      inputHasAlpha: false,
      filterType: 0,
      deflateLevel: 6,
      deflateStrategy: 0,
    });
  }
}
