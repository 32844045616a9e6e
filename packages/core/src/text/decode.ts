import { isUtf8 } from "node:buffer";

const utf8 = new TextDecoder();

const CANDIDATES = ["cp932", "euc-jp", "cp949", "utf-8"];
const WORD_BEYOND_ASCII = /[!-~]{0,8}[\x80-\xff][!-\xff]*/g;
/** ISO-2022-JP is valid UTF-8, and shows itself only by this escape sequence. */
const START_OF_KANJI = Buffer.from("\x1b$B");
const SAMPLE_BYTES = 65_536;

/** The encoding of bytes, or nothing if they are UTF-8. Those of Windows and Unix are told by statistics. */
export async function guessEncoding(content: Uint8Array): Promise<string | undefined> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  if (isUtf8(bytes)) return bytes.includes(START_OF_KANJI) ? "ISO-2022-JP" : undefined;
  const byteOrderMark = bytes.toString("hex", 0, 2);
  if (byteOrderMark === "fffe") return "UTF-16LE";
  if (byteOrderMark === "feff") return "UTF-16BE";
  // English and markup would outweigh the few words that show the encoding.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 8);
  const words = bytes.toString("latin1", start, start + SAMPLE_BYTES).match(WORD_BEYOND_ASCII) ?? [];
  const { chardet } = await import("jschardet");
  // Western text has no run of accents this long, yet a short run of kana is often taken for it.
  const mayBeWestern = !words.some((word) => /[\x80-\xff]{5}/.test(word));
  const options = {
    includeEncodings: mayBeWestern ? [...CANDIDATES, "cp1252"] : CANDIDATES,
    noMatchEncoding: "cp932",
  };
  return chardet.detect(Buffer.from(words.join(" "), "latin1"), options).encoding ?? "CP932";
}

/** Bytes as text, without a byte order mark. With no `encoding`, it is guessed. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<string> {
  const name = encoding ?? (await guessEncoding(bytes)) ?? "utf-8";
  if (/^utf-?8(?:-sig)?$/i.test(name)) return utf8.decode(bytes);
  // iconv-lite has no ISO-2022-JP, and Node's own decoder lacks many Korean syllables.
  if (/2022-?jp/i.test(name)) return new TextDecoder("iso-2022-jp").decode(bytes);
  const { default: iconv } = await import("iconv-lite");
  return iconv.decode(bytes, name as Parameters<typeof iconv.decode>[1]);
}
