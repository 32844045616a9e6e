// Writes small Word 97 files.
import { compoundFile, join, u16, u32, u8, utf16, zeros } from "./binary.js";

const on = (code, value = 1) => join(u16(code), u8(value));
export const [STRUCK, HIDDEN, DELETED, RAISED] = [on(0x0837), on(0x083c), on(0x0800, 0x81), on(0x2a48)];
const IN_TABLE = on(0x2416);
export const NUMBERED = u16(0x460b, 1);
const TEXT_OFFSET = 1024;

/** A page of formatting for one stretch of text. */
function page(start, end, format) {
  const bytes = join(u32(TEXT_OFFSET + 2 * start, TEXT_OFFSET + 2 * end), u8(16), zeros(23), format);
  return join(bytes, zeros(511 - bytes.length), u8(1));
}

/** Each run is text, or [text, its formatting, that of the paragraph that it ends]. `parts` go by their index. */
export function doc(runs, { parts = {}, lengths, version = 193, flags = 0 } = {}) {
  let text = "";
  const [pages, ends] = [[], []];
  for (const run of runs) {
    const [shown, characters = zeros(0), paragraph = zeros(0)] = [run].flat();
    const [start, end] = [text.length, (text += shown).length];
    const padded = join(u16(0), paragraph, zeros(paragraph.length % 2));
    pages.push(
      page(start, end, join(u8(characters.length), characters)),
      page(start, end, join(u8(0, padded.length / 2), padded)),
    );
    ends.push(TEXT_OFFSET + 2 * end);
  }
  const pagesOf = (kind) => u32(TEXT_OFFSET, ...ends, ...ends.map((_, at) => 4 + 2 * at + kind));
  const pieces = join(u8(2), u32(16, 0, text.length), u16(0), u32(TEXT_OFFSET), u16(0));
  const main = join(zeros(TEXT_OFFSET), utf16(text.padEnd(512, "\0")), pages);
  join(u16(0xa5ec, version), zeros(6), u16(flags)).copy(main);
  u32(...(lengths ?? [text.length])).copy(main, 76);
  let table = zeros(0);
  for (const [index, part] of Object.entries({
    1: u16(4, 0, 10),
    12: pagesOf(0),
    13: pagesOf(1),
    33: pieces,
    ...parts,
  })) {
    u32(table.length, part.length).copy(main, 154 + 8 * Number(index));
    table = join(table, part);
  }
  return compoundFile({ WordDocument: main, "0Table": table });
}

/** The mark that ends a row, with its cells' edges and flags. */
export function endOfRow(edges, flags = []) {
  const cells = join(
    u8(edges.length - 1),
    u16(...edges),
    flags.map((flag) => join(u16(flag), zeros(18))),
  );
  return ["\x07", zeros(0), join(IN_TABLE, on(0x2417), u16(0xd608, cells.length + 1), cells)];
}
export const cells = (...texts) => texts.map((text) => [`${text}\x07`, zeros(0), IN_TABLE]);
