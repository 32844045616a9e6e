// Writes small HWP 5 files. A record is [tag, data, ...children].
import { createCipheriv } from "node:crypto";
import { deflateRawSync } from "node:zlib";
import { compoundFile, join, u16, u32, u8, utf16, zeros } from "./binary.js";

const counted = (text) => join(u16(text.length), utf16(text));

function stream(records, level = 0) {
  return records.map(([tag, data, ...children]) => [
    u32(tag | (level << 10) | (Math.min(data.length, 0xfff) << 20)),
    data.length >= 0xfff ? u32(data.length) : [],
    data,
    stream(children, level + 1),
  ]);
}

export const SHAPE = { plain: 0, struck: 1, raised: 2, plainWithStrikeBits: 3, oldStruck: 4 };
export const HEAD = { none: 0, article: 1, clause: 2 };

const level = (label, format = 0) => join(u32(format << 5), zeros(8), counted(label));
const INFO = [
  ...[0, 1 << 18, 1 << 15, (1 << 18) | (15 << 26), 2 << 2].map((flags) => [21, join(zeros(46), u32(flags))]),
  [23, join(level("제^1조"), level("^2.", 8), Array(5).fill(level("")), u16(1), u32(12, 1, 1, 1, 1, 1, 1))],
  ...[0, 1 << 23, (2 << 23) | (1 << 25)].map((flags) => [25, join(u32(flags), zeros(26), u16(1))]),
];

/** Each item is text, `{ shown, shape }` or a control. */
export function paragraph(items, { head = HEAD.none, deleted = [] } = {}) {
  let text = "";
  const shapes = [];
  const controls = [];
  for (const item of [items].flat()) {
    const {
      shown = "",
      shape = SHAPE.plain,
      code,
      record,
    } = typeof item === "string" ? { shown: item } : item;
    shapes.push(u32(text.length, shape));
    text += code ? String.fromCharCode(code, 0, 0, 0, 0, 0, 0, code) : shown;
    if (record) controls.push(record);
  }
  const ranges = deleted.length > 0 ? [[70, u32(...deleted, 0x11000001)]] : [];
  return [
    66,
    join(zeros(8), u16(head), u8(0, 0)),
    [67, utf16(`${text}\r`)],
    [68, join(shapes)],
    ...ranges,
    ...controls,
  ];
}

export const control = (kind, data, ...children) => ({
  code: kind.startsWith("%") ? 3 : 11,
  record: [71, join(Buffer.from(kind.padEnd(4)).reverse(), data), ...children],
});
export const list = (text, header = zeros(8)) => [[72, header], paragraph(text)];
export const field = (kind, command, text) => [
  control(kind, join(zeros(5), counted(command))),
  text,
  { code: 4 },
];
export const equation = (script) => control("eqed", u32(1), [88, join(u32(0), counted(script))]);

/** Each cell is [row, column, text, rowSpan, columnSpan, width]. */
export const table = (cells) =>
  control(
    "tbl",
    u32(1),
    [77, zeros(8)],
    ...cells.flatMap(([row, column, text, rowSpan = 1, columnSpan = 1, width = 5000 * columnSpan]) =>
      list(text, join(zeros(8), u16(column, row, columnSpan, rowSpan), u32(width))),
    ),
  );

/** With the seed 1, the C library's `rand` gives 41, 18467, 6334, 26500, 19169 and 15724. */
function distributed(section) {
  const key = Buffer.from("0123456789abcdef");
  const mask = join(Buffer.alloc(4, 41), Buffer.alloc(5, 6334), Buffer.alloc(13, 19169));
  const header = join(u32(1), zeros(1), Buffer.from(key.map((byte, at) => byte ^ mask[5 + at])), zeros(235));
  const cipher = createCipheriv("aes-128-ecb", key, null);
  return join(stream([[28, header]]), cipher.update(section), cipher.final());
}

export function hwp(records, flags = 1) {
  const pack = (given) => (flags & 1 ? deflateRawSync(join(stream(given))) : join(stream(given)));
  const isDistributed = flags & 4;
  return compoundFile({
    FileHeader: join(Buffer.from("HWP Document File"), zeros(19), u32(flags), zeros(216)),
    DocInfo: pack(INFO),
    "BodyText/Section0": pack(isDistributed ? [paragraph("상위 버전의 배포용 문서입니다.")] : records),
    ...(isDistributed && { "ViewText/Section0": distributed(pack(records)) }),
  });
}
