import { encode } from "fast-png";
import type { Bounds, Design } from "../design.js";
import { fill } from "./fill.js";
import { type Letter, lettersOf, UNITS_PER_EM } from "./glyphs.js";
import { widthOf, wrap } from "./wrap.js";

const LARGEST_EM = 170;
/** A label wraps rather than be drawn smaller than this. */
const SMALLEST_UNWRAPPED_EM = 110;
const PADDING = 60;
const RULE = 3;
const LINE_HEIGHT = 1.35;
/** How far the middle of a full-width character lies above the baseline, in ems. */
const MIDDLE = 0.38;

const INK = [0x0b, 0x4d, 0x2c];
const PAPER = [0xf7, 0xfb, 0xf8];
const RULE_SHADE = 60;

/** A pixel holds how much ink it has, from 0 to 255, and the palette gives that a colour. */
const PALETTE = Array.from({ length: 256 }, (_, shade) =>
  PAPER.map((paper, channel) => Math.round(paper + (((INK[channel] ?? 0) - paper) * shade) / 255)),
);

interface Canvas {
  width: number;
  pixels: Uint8ClampedArray;
}

function drawRules({ width, pixels }: Canvas, tile: Bounds): void {
  for (let row = 0; row < tile.height; row++) {
    const start = (tile.y + row) * width + tile.x;
    if (row < 2 * RULE) pixels.fill(RULE_SHADE, start, start + tile.width);
    else if (tile.x > 0) pixels.fill(RULE_SHADE, start - RULE, start + RULE);
  }
}

function drawLabel({ width, pixels }: Canvas, tile: Bounds, lines: Letter[][], em: number): void {
  const scale = em / UNITS_PER_EM;
  for (const [index, line] of lines.entries()) {
    const baseline =
      tile.y + tile.height / 2 + ((index - (lines.length - 1) / 2) * LINE_HEIGHT + MIDDLE) * em;
    let left = tile.x + (tile.width - widthOf(line) * em) / 2;
    for (const { glyph } of line) {
      fill(glyph.path.transform(scale, 0, 0, -scale, left, baseline).commands, (x, y, share) => {
        const at = y * width + x;
        pixels[at] = (pixels[at] ?? 0) + share * 255;
      });
      left += glyph.advanceWidth * scale;
    }
  }
}

/** The menu as a PNG: each label in the middle of its tile, all in one size. */
export async function drawMenu({ size, tiles }: Design): Promise<Uint8Array> {
  const letters = await lettersOf(tiles.map(({ label }) => label));
  const labels = tiles.map(({ bounds }, index) => {
    const room = bounds.width - 2 * PADDING;
    const lines = wrap(letters[index] ?? [], room / SMALLEST_UNWRAPPED_EM);
    return { bounds, lines, largestEm: room / Math.max(...lines.map(widthOf)) };
  });
  const em = Math.min(LARGEST_EM, ...labels.map(({ largestEm }) => largestEm));

  const canvas = { width: size.width, pixels: new Uint8ClampedArray(size.width * size.height) };
  for (const { bounds, lines } of labels) {
    drawRules(canvas, bounds);
    drawLabel(canvas, bounds, lines, em);
  }
  return encode({ ...size, data: canvas.pixels, channels: 1, depth: 8, palette: PALETTE });
}
