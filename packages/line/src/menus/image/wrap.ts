import { type Letter, UNITS_PER_EM } from "./glyphs.js";

const NEVER_STARTS_A_LINE = /[、。，．・：；？！ー～〜）」』】ぁぃぅぇぉっゃゅょァィゥェォッャュョﾞﾟ,.:;?!)]/;
const NEVER_ENDS_A_LINE = /[（「『【(]/;

/** In ems. */
export const widthOf = (letters: Letter[]): number =>
  letters.reduce((sum, { glyph }) => sum + glyph.advanceWidth, 0) / UNITS_PER_EM;

const scriptOf = (character: string) =>
  [/\p{sc=Han}/u, /\p{sc=Hiragana}/u, /[\p{sc=Katakana}ー]/u, /[\p{L}\p{N}]/u].findIndex((script) =>
    script.test(character),
  );

/** How much worse a break reads than one at a space, in ems. Japanese words seldom end before hiragana. */
function awkwardness(before: string, after: string): number {
  if (before === " " || after === " ") return 0;
  if (NEVER_STARTS_A_LINE.test(after) || NEVER_ENDS_A_LINE.test(before)) return 20;
  if (scriptOf(before) === scriptOf(after)) return 6;
  return /\p{sc=Hiragana}/u.test(after) && /\p{L}/u.test(before) ? 4 : 1;
}

const withoutSpace = (letters: Letter[]) =>
  letters.filter(({ character }, index) => character !== " " || (index > 0 && index < letters.length - 1));

/** One line if the label is at most `room` ems wide, and otherwise the two that read best. */
export function wrap(letters: Letter[], room: number): Letter[][] {
  let best = { lines: [letters], cost: widthOf(letters) };
  if (best.cost <= room) return best.lines;
  for (let cut = 1; cut < letters.length; cut++) {
    const lines = [letters.slice(0, cut), letters.slice(cut)].map(withoutSpace);
    const cost =
      Math.max(...lines.map(widthOf)) +
      awkwardness(letters[cut - 1]?.character ?? "", letters[cut]?.character ?? "");
    if (cost < best.cost) best = { lines, cost };
  }
  return best.lines;
}
