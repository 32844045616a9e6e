import { type Letter, UNITS_PER_EM } from "./glyphs.js";

/** Punctuation, small kana and particles cling to what precedes them. */
const CLINGS_BACK =
  /^([、。，．・：；？！ー～〜）」』】ぁぃぅぇぉっゃゅょァィゥェォッャュョﾞﾟ,.:;?!)]|[はがをにのとでもへな]$)/;
/** Opening brackets and polite prefixes cling to what follows. */
const CLINGS_ON = /^[（「『【(おご]$/;

/** How much worse than a break at a space each other break reads, in ems of width. */
const COST = { betweenWords: 1, partsClinging: 4, insideWord: 6 };

/** In ems. */
export const widthOf = (letters: Letter[]): number =>
  letters.reduce((sum, { glyph }) => sum + glyph.advanceWidth, 0) / UNITS_PER_EM;

/** The cost of breaking the line after each letter. */
function breakCosts(letters: Letter[]): number[] {
  const text = letters.map(({ character }) => character).join("");
  const words = Array.from(
    new Intl.Segmenter("ja", { granularity: "word" }).segment(text),
    (part) => part.segment,
  );
  return words.flatMap((word, index) => {
    const next = words[index + 1] ?? "";
    const unspaced = CLINGS_ON.test(word) || CLINGS_BACK.test(next) ? COST.partsClinging : COST.betweenWords;
    const inside = Array.from(word, () => COST.insideWord).slice(1);
    return [...inside, word === " " || next === " " ? 0 : unspaced];
  });
}

const trimmed = (letters: Letter[]) =>
  letters.filter(({ character }, index) => character !== " " || (index > 0 && index < letters.length - 1));

/** One line if the label is at most `room` ems wide, and otherwise the two that read best. */
export function wrap(letters: Letter[], room: number): Letter[][] {
  let best = { lines: [letters], cost: widthOf(letters) };
  if (best.cost <= room) return best.lines;
  for (const [index, awkwardness] of breakCosts(letters).slice(0, -1).entries()) {
    const lines = [letters.slice(0, index + 1), letters.slice(index + 1)].map(trimmed);
    const cost = Math.max(...lines.map(widthOf)) + awkwardness;
    if (cost < best.cost) best = { lines, cost };
  }
  return best.lines;
}
