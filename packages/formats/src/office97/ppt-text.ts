// A shape's text in PowerPoint 97-2003: its characters, and runs of formatting beside them ([MS-PPT] 2.9).
import { bits, Cursor } from "../binary/cursor.js";
import type { Paragraph, Run } from "../model.js";
import { formatStartingWith, ListCounter, type ListLevel } from "../numbering.js";
import type { ArtRecord } from "./office-art.js";

export const TEXT = {
  header: 3999,
  utf16: 4000,
  styles: 4001,
  latin1: 4008,
  linkRange: 4063,
  link: 4082,
  linkAtom: 4083,
};
/** Each stands for a slide number, a date, a header or a footer, and has a `*` in the text. */
const FIELDS = new Set([4056, 4087, 4088, 4089, 4090, 4117]);
const BODY_KINDS = new Set([1, 7, 8]);

/** A run holds only the fields that its mask names. These are the masks and sizes, in the order of storage. */
type Layout = [mask: number, size: number][];
const BEFORE_TABS: Layout = [
  [0x80, 2],
  [0x10, 2],
  [0x40, 2],
  [0x20, 4],
  [0x800, 2],
  [0x1000, 2],
  [0x2000, 2],
  [0x4000, 2],
  [0x100, 2],
  [0x400, 2],
  [0x8000, 2],
];
const AFTER_TABS: Layout = [
  [0x10000, 2],
  [0xe0000, 2],
  [0x200000, 2],
];
const FONT: Layout = [
  [0x10000, 2],
  [0x200000, 2],
  [0x400000, 2],
  [0x800000, 2],
  [0x20000, 2],
  [0x40000, 4],
];
const LANGUAGE: Layout = [
  [0x1, 2],
  [0x2, 2],
  [0x4, 2],
  [0x40, 2],
  [0x20, 4],
];

const sizeOf = (layout: Layout, mask: number) =>
  layout.reduce((sum, [bit, size]) => sum + (mask & bit ? size : 0), 0);

/** The numbering schemes in the order of their codes. The rest are shown as `1.`. */
const SCHEMES =
  "a. A. 1) 1. (i) i) i. I. (a) a) (A) A) (1) 1 (I) I) 一 一. ① ① ① 一 一. 1. 1. 1. 一 一. １ １．".split(
    " ",
  );

/** PowerPoint 2000 added automatic numbers, in a list of its own that each run of characters points into. */
function numberingsOf(data: Buffer): (ListLevel | undefined)[] {
  const levels: (ListLevel | undefined)[] = [];
  for (const cursor = new Cursor(data); cursor.remaining >= 12;) {
    const mask = cursor.u32();
    if (bits(mask, 23)) cursor.skip(2);
    const isNumbered = bits(mask, 25) && cursor.u16();
    const [scheme, start] = bits(mask, 24) ? [cursor.u16(), cursor.u16()] : [3, 1];
    const [, before, sample = "1", after] = /^(\(?)(.)(.?)$/.exec(SCHEMES[scheme] ?? "1.") ?? [];
    levels.push(
      isNumbered ? { format: formatStartingWith(sample), pattern: `${before}%${after}`, start } : undefined,
    );

    if (bits(cursor.u32(), 20)) cursor.skip(4);
    const languageMask = cursor.u32();
    cursor.skip(sizeOf(LANGUAGE, languageMask));
    if (bits(languageMask, 9)) cursor.skip(4 * cursor.u32());
  }
  return levels;
}

/** Reads runs until they cover the text and the paragraph mark that is implied after it. */
function runsOf<Format>(cursor: Cursor, length: number, read: () => Format): (Format | undefined)[] {
  const formats = Array.from<Format | undefined>({ length: length + 1 });
  for (let at = 0; at <= length && cursor.remaining >= 8;) {
    const count = cursor.u32();
    formats.fill(read(), at, (at += count));
  }
  return formats;
}

/** The formatting at each character. */
function stylesOf(data: Buffer, length: number) {
  const cursor = new Cursor(data);
  const paragraphs = runsOf(cursor, length, () => {
    const [depth, mask] = [Math.min(cursor.u16(), 8), cursor.u32()];
    const flags = mask & 0xf ? cursor.u16() : 0;
    cursor.skip(sizeOf(BEFORE_TABS, mask));
    if (bits(mask, 20)) cursor.skip(4 * cursor.u16());
    cursor.skip(sizeOf(AFTER_TABS, mask));
    return { depth, hasBullet: bits(mask, 0) ? bits(flags, 0) === 1 : undefined };
  });
  // A run has only the last four bits of its index among the numberings, which never goes down.
  let numbering = 0;
  const characters = runsOf(cursor, length, () => {
    const mask = cursor.u32();
    const flags = mask & 0xffff ? cursor.u16() : 0;
    cursor.skip(sizeOf(FONT, mask));
    const shift = bits(mask, 19) ? cursor.bytes(2).readInt16LE() : 0;

    const marks = { raised: shift > 10, lowered: shift < -5 };
    numbering += (bits(flags, 10, 4) - numbering) & 0xf;
    return { marks, numbering };
  });
  return { paragraphs, characters };
}

/** `records` are a text's header and what follows it. `links` has the targets of hyperlinks by their ids. */
export function paragraphsOf(
  records: ArtRecord[],
  numbering: Buffer | undefined,
  links: Map<number, string>,
  strikes: boolean[] = [],
): Paragraph[] {
  const dataOf = (wanted: number) => records.find(({ type }) => type === wanted)?.data;
  const text = dataOf(TEXT.utf16)?.toString("utf16le") ?? dataOf(TEXT.latin1)?.toString("latin1") ?? "";
  const isBody = BODY_KINDS.has(dataOf(TEXT.header)?.readUInt32LE(0) ?? 0);
  const { paragraphs, characters } = stylesOf(dataOf(TEXT.styles) ?? Buffer.alloc(0), text.length);
  const struckAt = strikes.length === text.length + 1 ? strikes : [];
  const numberings = numbering ? numberingsOf(numbering) : [];

  const linkAt = Array.from<string | undefined>({ length: text.length });
  const fields = new Set<number>();
  for (const [index, { type, data }] of records.entries()) {
    if (FIELDS.has(type)) fields.add(data.readUInt32LE(0));
    const id =
      type === TEXT.linkRange ? records[index - 1]?.child(TEXT.linkAtom)?.data.readUInt32LE(4) : undefined;
    if (id) linkAt.fill(links.get(id), data.readUInt32LE(0), data.readUInt32LE(4));
  }

  const counter = new ListCounter();
  const levels: (ListLevel | undefined)[] = [];
  return Array.from(text.matchAll(/[^\r]+/g), ({ 0: line, index: start }): Paragraph => {
    const runs: Run[] = [];
    for (let at = start; at < start + line.length; at++) {
      const character = fields.has(at) ? "" : text.charAt(at).replace("\v", "\n");
      const last = runs.at(-1);
      if (
        last &&
        characters[at] === characters[at - 1] &&
        linkAt[at] === last.link &&
        struckAt[at] === last.struck
      )
        last.text += character;
      else runs.push({ text: character, ...characters[at]?.marks, link: linkAt[at], struck: struckAt[at] });
    }

    const { depth = 0, hasBullet = isBody } = paragraphs[start] ?? {};
    const level = hasBullet ? numberings[characters[start]?.numbering ?? 0] : undefined;
    // A number counts on only from a paragraph at its depth that is numbered in the same way.
    if (JSON.stringify(level) !== JSON.stringify(levels[depth])) counter.restart(depth, level?.start ?? 1);
    levels.length = depth;
    levels[depth] = level;
    if (!level) return { type: "paragraph", text: runs, depth, number: hasBullet ? "-" : undefined };
    const shown = levels.with(depth, { ...level, pattern: level.pattern.replace("%", `%${depth + 1}`) });
    return { type: "paragraph", text: runs, depth, number: counter.next(shown, depth) };
  });
}
