import { ToolError } from "@kumiki/core/subprocess";
import { type Box, Canvas, type Color, type Point, type Typeface, wrap } from "@kumiki/drawing";

export const WIDTH = 1200;
export const MARGIN = 32;
export const GAP = 10;
export const TEXT_SIZE = 18;
const LINE_HEIGHT = 1.3;
const MAX_SIDE = 4000;

export const COLOR = { paper: 0xffffff, ink: 0x1f2933, faint: 0x5f6b7a, grid: 0xe3e7ec, warning: 0xc62828 };

/** Tableau's ten colours, which are made to be told apart. */
export const SERIES_COLORS = [
  0x4e79a7, 0xf28e2b, 0x59a14f, 0xe15759, 0x76b7b2, 0xedc948, 0xb07aa1, 0xff9da7, 0x9c755f, 0xbab0ac,
];

export const colorOf = (index: number): Color => SERIES_COLORS[index % SERIES_COLORS.length] ?? COLOR.ink;

export interface LabelStyle {
  /** The longest that a line may be, in pixels. */
  room?: number;
  size?: number;
  color?: Color;
  isTurned?: boolean;
}

/** Text that has been wrapped and measured. */
export interface Label extends Required<Omit<LabelStyle, "room">> {
  lines: string[];
  width: number;
  height: number;
}

/** Which point of a label is meant, from `[0, 0]` at its top left to `[1, 1]` at its bottom right. */
export type Anchor = [across: number, down: number];

export interface PlacedLabel extends Label, Box {
  anchor: Anchor;
}

export const at = (label: Label, [x, y]: Point, anchor: Anchor): PlacedLabel => ({
  ...label,
  anchor,
  x: x - anchor[0] * label.width,
  y: y - anchor[1] * label.height,
});

/** Boxes that only touch do not overlap. */
const overlap = (a: Box, b: Box): boolean =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.01 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.01;

export const tooCrowded = (): ToolError =>
  new ToolError("The labels would not all fit on one chart.", {
    advice: "Draw fewer rows, or shorten the labels in the query.",
  });

/** A chart as it is laid out. It grows to hold its labels, and takes none that would cover another. */
export class Picture {
  readonly labels: PlacedLabel[] = [];
  readonly #shapes: ((canvas: Canvas) => void)[] = [];
  #corner: Point = [WIDTH - MARGIN, 0];

  constructor(readonly typeface: Typeface) {}

  /** Where what has been laid out so far ends. */
  get bottom(): number {
    return this.#corner[1];
  }

  measure(text: string, style: LabelStyle = {}): Label {
    const { room = Infinity, size = TEXT_SIZE, color = COLOR.ink, isTurned = false } = style;
    const lines = wrap(text, room / size, this.typeface);
    const long = Math.max(...lines.map(this.typeface.widthOf)) * size;
    const thick = lines.length * LINE_HEIGHT * size;
    return { lines, size, color, isTurned, width: isTurned ? thick : long, height: isTurned ? long : thick };
  }

  /** Makes the picture large enough for this box. */
  include({ x, y, width, height }: Box): void {
    this.#corner = [Math.max(this.#corner[0], x + width), Math.max(this.#corner[1], y + height)];
    if (Math.max(...this.#corner) > MAX_SIDE) throw tooCrowded();
  }

  /** Adds all of the labels, or none if one of them would cover a label or an obstacle. */
  tryAdd(labels: PlacedLabel[], obstacles: Box[] = []): boolean {
    const taken = [...this.labels, ...obstacles];
    for (const label of labels) {
      if (label.x < 0 || label.y < 0 || taken.some((box) => overlap(label, box))) return false;
      taken.push(label);
    }
    this.labels.push(...labels);
    for (const label of labels) this.include(label);
    return true;
  }

  add(...labels: PlacedLabel[]): void {
    if (!this.tryAdd(labels)) throw tooCrowded();
  }

  /** Shapes are drawn in order, and under every label. */
  draw(shape: (canvas: Canvas) => void): void {
    this.#shapes.push(shape);
  }

  toPng(): Buffer {
    const [right, bottom] = this.#corner;
    const canvas = new Canvas(Math.ceil(right + MARGIN), Math.ceil(bottom + MARGIN), COLOR.paper);
    for (const shape of this.#shapes) shape(canvas);
    for (const label of this.labels) {
      const { lines, size, color, isTurned, anchor, x, y, width } = label;
      // Without this, a line of the grid would strike the text through.
      canvas.fillBox({ ...label, y: y + 2, height: label.height - 4 }, COLOR.paper);
      for (const [index, text] of lines.entries()) {
        const length = this.typeface.widthOf(text) * size;
        const middle = (index + 0.5) * LINE_HEIGHT * size;
        const start = isTurned
          ? { x: x + middle, y: y + length }
          : { x: x + anchor[0] * (width - length), y: y + middle };
        canvas.drawText({ text, size, color, isTurned, ...start }, this.typeface);
      }
    }
    return canvas.toPng();
  }
}
