// Writes small PowerPoint 97 files.
import { compoundFile, join, u16, u32, utf16, zeros } from "./binary.js";

export function record(options, type, parts) {
  const data = join(parts);
  return join(u16(options, type), u32(data.length), data);
}
export const atom = (type, ...fields) => record(0, type, fields);
export const container = (type, ...records) => record(0xf, type, records);
export const property = (id, value, data = zeros(0)) => record(0x13, 0xf122, [u16(id), u32(value), data]);
export const extension = (...records) => container(5000, container(5002, atom(5003, records)));

export const KIND = { title: 0, other: 4 };
export const shape = (text, { kind = KIND.other, styles = [], more = [] } = {}) =>
  container(0xf004, more, container(0xf00d, atom(3999, u32(kind)), atom(4000, utf16(text)), styles));
export const slide = (shapes, ...more) =>
  container(1006, container(1036, container(0xf002, container(0xf003, shapes))), more);

/** A slide that was deleted stays in the stream. */
export function ppt(slides, { token = 0xe391c05f, embedded } = {}) {
  const entries = slides.map((_, at) => atom(1011, u32(2 + at, 0, 0, 256 + at)));
  const object = embedded ? atom(4035, u32(1, 0, 1, 0, 2 + slides.length)) : [];
  const records = [container(1000, object, container(4080, entries)), ...slides, atom(4113, embedded ?? [])];
  const deleted = slide(shape("deleted"));
  const offsets = records.map((_, at) => join(deleted, records.slice(0, at)).length);
  const body = join(deleted, records);
  const directory = atom(6002, u32(1 | (offsets.length << 20), ...offsets));
  return compoundFile({
    "PowerPoint Document": join(body, directory, atom(4085, u32(0, 0, 0, body.length, 1))),
    "Current User": atom(4086, u32(20, token, body.length + directory.length)),
  });
}
