import { isUtf8 } from "node:buffer";

const utf8 = new TextDecoder();

/** Bytes as text, without a byte order mark. With no `charset`, what is not UTF-8 is left to chardet. */
export async function decodeText(bytes: Uint8Array, charset?: string): Promise<string> {
  if (charset ? /^utf-?8$/i.test(charset) : isUtf8(bytes)) return utf8.decode(bytes);
  const [{ default: iconv }, { default: chardet }] = await Promise.all([
    import("iconv-lite"),
    import("chardet"),
  ]);
  return iconv.decode(
    bytes,
    (charset ?? chardet.detect(bytes) ?? "utf-8") as Parameters<typeof iconv.decode>[1],
  );
}
