import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const JAPANESE = "noto-sans-jp";
const KOREAN = "noto-sans-kr";
const RANGES = `${JAPANESE}/unicode.json`;

const fileOf = (family: string, subset: string) => `${family}/files/${family}-${subset}-500-normal.woff2`;

export interface FontFile {
  name: string;
  /** Whether it is worth opening for this character. */
  covers: RegExp;
}

/** Where a file is in the font packages, which only a checkout has. */
export function packagedPath(name: string): string {
  const [family = "", ...rest] = name.split("/");
  return join(dirname(createRequire(import.meta.url).resolve(`@fontsource/${family}/package.json`)), ...rest);
}

/** A build has the few files that it needs in a folder beside its code. */
export const readFontFile = (name: string): Promise<Buffer> =>
  readFile(
    import.meta.url.endsWith(".ts")
      ? packagedPath(name)
      : fileURLToPath(new URL(`fonts/${name}`, import.meta.url)),
  );

/** Noto Sans JP comes in small slices, each with CSS ranges such as `U+20,U+3041-307f`. */
export async function listFontFiles(): Promise<FontFile[]> {
  const ranges = JSON.parse((await readFontFile(RANGES)).toString()) as Record<string, string>;
  const slices = Object.entries(ranges).map(([subset, range]) => ({
    name: fileOf(JAPANESE, subset.replace(/[[\]]/g, "")),
    covers: new RegExp(`[${range.replace(/(?:U\+)?([\da-f]+),?/gi, "\\u{$1}")}]`, "u"),
  }));
  // The commonest characters are in the last slices.
  return [...slices.reverse(), { name: fileOf(KOREAN, "korean"), covers: /\p{Script=Hangul}/u }];
}

export async function namesToShip(): Promise<string[]> {
  const fonts = (await listFontFiles()).map(({ name }) => name);
  return [RANGES, `${JAPANESE}/LICENSE`, `${KOREAN}/LICENSE`, ...fonts];
}
