import { ToolError } from "@kumiki/core/toolset";
import { create, type Font, type Glyph, registerFormat } from "fontkit/core";
import { WOFF2Font } from "fontkit/formats/WOFF2Font";
import { listFontFiles, readFontFile } from "./font-files.js";

// The main entry would also load shapers, which read files of their own and so cannot be bundled.
registerFormat(WOFF2Font);

/** Both fonts measure in thousandths of an em. */
export const UNITS_PER_EM = 1000;

/** Selectors and joiners, which have no shape of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface Letter {
  character: string;
  glyph: Glyph;
}

/** The shapes of each label. A character that the fonts lack is an error, and never an empty box. */
export async function lettersOf(labels: string[]): Promise<Letter[][]> {
  const files = await listFontFiles();
  const opened = new Map<string, Font>();

  async function glyphOf(character: string): Promise<Glyph | undefined> {
    const codePoint = character.codePointAt(0) ?? 0;
    for (const { name } of files.filter(({ covers }) => covers.test(character))) {
      const font = opened.get(name) ?? (create(await readFontFile(name)) as Font);
      opened.set(name, font);
      if (font.hasGlyphForCodePoint(codePoint)) return font.glyphForCodePoint(codePoint);
    }
    return undefined;
  }

  const missing = new Set<string>();
  const spelt: Letter[][] = [];
  for (const label of labels) {
    const letters: Letter[] = [];
    const visible = label.replace(INVISIBLE, "");
    for (const character of visible) {
      const glyph = await glyphOf(character);
      if (glyph) letters.push({ character, glyph });
      else missing.add(character);
    }
    if (!visible.trim()) missing.add(JSON.stringify(label));
    spelt.push(letters);
  }
  if (missing.size === 0) return spelt;
  throw new ToolError(`The menu's font cannot draw ${[...missing].join(" ")}.`, {
    advice:
      "No menu was created. Labels may use Japanese, Korean, Latin and Cyrillic letters, but not emoji.",
  });
}
