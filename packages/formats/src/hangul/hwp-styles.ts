import { bits, Cursor } from "../binary/cursor.js";
import type { Marks } from "../blocks.js";
import type { HwpRecord } from "./hwp-records.js";
import { listLevel, type Numbering, type ParagraphShape, Styles } from "./styles.js";

const TAG = { characterShape: 21, numbering: 23, paragraphShape: 25, style: 26 };
const HEADS = ["NONE", "OUTLINE", "NUMBER", "BULLET"];
const LAST_LINE_SHAPE = 12;
/** The kind of underline with which older versions struck text. */
const LINE_THROUGH_MIDDLE = 2;

function marksOf(data: Buffer): Marks {
  const flags = data.readUInt32LE(46);
  // Hangul sets the strike bits on plain text too, with a line shape that it does not draw.
  const hasStrike = bits(flags, 18, 3) > 0;
  const struck = hasStrike
    ? bits(flags, 26, 4) <= LAST_LINE_SHAPE
    : bits(flags, 2, 2) === LINE_THROUGH_MIDDLE;
  return { struck, raised: bits(flags, 15) > 0, lowered: bits(flags, 16) > 0 };
}

function paragraphShapeOf(data: Buffer): ParagraphShape {
  const flags = data.readUInt32LE(0);
  // Levels 8 to 10 came later, and have a field at the end.
  const level = Math.max(bits(flags, 25, 3), data.length >= 58 ? Math.min(data.readUInt32LE(54), 9) : 0);
  return { head: HEADS[bits(flags, 23, 2)] ?? "NONE", level, numbering: data.readUInt16LE(30) };
}

function numberingOf(data: Buffer): Numbering {
  const cursor = new Cursor(data);
  const readLevels = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, index) => {
      const format = bits(cursor.u32(), 5, 5);
      return listLevel(cursor.skip(8).text(), format, from + index);
    });
  const withStarts = (levels: Numbering["levels"]) =>
    levels.map((level) => ({ ...level, start: cursor.remaining >= 4 ? cursor.u32() : 1 }));

  const first = readLevels(0, 7);
  const continues = cursor.remaining >= 2 && cursor.u16() === 0;
  const levels = withStarts(first);
  return {
    continues,
    levels: cursor.remaining >= 3 * 14 ? [...levels, ...withStarts(readLevels(7, 10))] : levels,
  };
}

/** The DocInfo stream lists each kind of record in the order of its ids. */
export function stylesOf(info: HwpRecord[]): Styles {
  const styles = new Styles();
  const records = info.flatMap((record) => [record, ...record.children]);
  const each = (wanted: number, add: (data: Buffer, id: number) => void) =>
    records.filter(({ tag }) => tag === wanted).forEach(({ data }, id) => add(data, id));

  each(TAG.characterShape, (data, id) => styles.characters.set(id, marksOf(data)));
  each(TAG.paragraphShape, (data, id) => styles.paragraphs.set(id, paragraphShapeOf(data)));
  each(TAG.numbering, (data, id) => styles.numberings.set(id + 1, numberingOf(data)));
  each(TAG.style, (data, id) => {
    const cursor = new Cursor(data);
    styles.addStyle(id, [cursor.text(), cursor.text()]);
  });
  return styles;
}
