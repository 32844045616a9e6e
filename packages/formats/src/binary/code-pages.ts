import iconv, { type Encoding } from "iconv-lite";

const NAMES: Record<number, string> = {
  1200: "utf16le",
  10000: "macintosh",
  10001: "cp932",
  10003: "cp949",
  20127: "cp1252",
  32768: "macintosh",
  32769: "cp1252",
  51932: "eucjp",
  51949: "cp949",
  54936: "gb18030",
  65001: "utf8",
};

/** The code pages of the character sets that Windows fonts declare. The ANSI and default sets name none. */
export const CODE_PAGE_OF_CHARSET: Record<number, number> = {
  77: 10000,
  78: 10001,
  79: 10003,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
  254: 437,
};

/** The name of a Windows code page, if it can be decoded. */
export function encodingOf(codePage: number): (Encoding & string) | undefined {
  const name = NAMES[codePage] ?? `cp${codePage}`;
  return iconv.encodingExists(name) ? name : undefined;
}

export const decodeCodePage = (bytes: Uint8Array, codePage: number): string =>
  iconv.decode(bytes, encodingOf(codePage) ?? "cp1252");

/** A declared charset, if it can be decoded. "ASCII" is often declared of text that is not, so it is ignored. */
export function knownEncoding(label: string | false | undefined): string | undefined {
  if (!label || /ascii/i.test(label)) return undefined;
  return /2022-?jp/i.test(label) || iconv.encodingExists(label) ? label : undefined;
}
