import { create, type Font, type Glyph, registerFormat } from "fontkit/core";
import { WOFF2Font } from "fontkit/formats/WOFF2Font";
import { type FontFile, listFontFiles, readFontFile } from "./font-files.js";

// The main entry would also load shapers, which read files of their own and so cannot be bundled.
registerFormat(WOFF2Font);

/** All the fonts measure in thousandths of an em. */
export const UNITS_PER_EM = 1000;

/** Selectors and joiners, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** The text as it is drawn: composed, and without the characters that have no shape. */
export const visible = (text: string): string => text.replace(INVISIBLE, "").normalize("NFC");

/** The shapes of some characters. */
export interface Typeface {
  /** The characters that no font has. Measuring or drawing one throws, so that none becomes an empty box. */
  missing: string[];
  /** The shape of each character of a text, as fontkit gives it. */
  glyphsOf: (text: string) => Glyph[];
  /** How wide a text is, in ems. */
  widthOf: (text: string) => number;
}

let files: FontFile[] | undefined;
/** Unpacking a font takes longer than drawing with it, so fonts stay open until nothing is drawn for a minute. */
const opened = new Map<string, Font>();
const closeWhenIdle = setTimeout(() => opened.clear(), 60_000).unref();

async function findGlyph(character: string): Promise<Glyph | undefined> {
  const codePoint = character.codePointAt(0) ?? 0;
  files ??= await listFontFiles();
  for (const { name } of files.filter(({ covers }) => covers.test(character))) {
    const font = opened.get(name) ?? (create(await readFontFile(name)) as Font);
    opened.set(name, font);
    if (font.hasGlyphForCodePoint(codePoint)) return font.glyphForCodePoint(codePoint);
  }
  return undefined;
}

/** Reads the fonts that these texts need. The result can measure and draw any text made of their characters. */
export async function loadTypeface(texts: string[]): Promise<Typeface> {
  closeWhenIdle.refresh();
  const glyphs = new Map<string, Glyph | undefined>();
  for (const character of new Set(texts.map(visible).join("")))
    glyphs.set(character, await findGlyph(character));

  const glyphsOf = (text: string) =>
    Array.from(visible(text), (character) => {
      const glyph = glyphs.get(character);
      if (!glyph) throw new Error(`No shape was loaded for ${character}.`);
      return glyph;
    });
  return {
    missing: [...glyphs.keys()].filter((character) => !glyphs.get(character)),
    glyphsOf,
    widthOf: (text) => glyphsOf(text).reduce((sum, glyph) => sum + glyph.advanceWidth, 0) / UNITS_PER_EM,
  };
}
