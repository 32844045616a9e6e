import type { Inline, Run as MarkedText } from "../model.js";
import {
  boundsOf,
  type Box,
  centreOf,
  type Glyph,
  heightOf,
  median,
  overlapAcross,
  overlapDown,
  widthOf,
} from "./geometry.js";

/** Scripts that put no spaces between words, with their punctuation. */
export const UNSPACED =
  /[\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\ufe10-\ufe4f\uff00-\uffef\u{20000}-\u{3ffff}]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const KANA = /^[\u3041-\u30ff]+$/;
const MARKER =
  /^(?:[-–•・･●○◦▪■□◆◇※*➢✓①-⑳❶-❿㉠-㉻]|[(（]?(?:[\d０-９]{1,2}|[a-zA-Zア-ン가나다라마바사아자차카타파하]|[ivxIVXⅠ-Ⅻ]{1,4})[.．)）]|第[\d０-９一二三四五六七八九十百]+[条章節]|제\d+[조장절])$/;

/** Glyphs that follow one another on a line, with no gap as wide as that between columns. */
export interface Run extends Box {
  glyphs: Glyph[];
  text: string;
  size: number;
  baseline: number;
  order: number;
}

/** Runs side by side, from left to right. */
export interface Line extends Box {
  runs: Run[];
  size: number;
}

export const isMarker = (text: string): boolean => MARKER.test(text);
export const isNumeric = ({ text }: { text: string }): boolean =>
  /^[-−△▲(（$¥￥₩€£+]*[\d０-９][\d０-９,.，．:/ -]*[%％)）]?[千万]?[円원日人名件]?$/.test(text);

/** Short, and starting with a figure. */
export const isQuantity = ({ runs }: Line): boolean =>
  /^\D?[\d０-９].{0,11}$/.test(runs.map(({ text }) => text).join(""));

function isSpaced(before: Glyph, after: Glyph): boolean {
  const gap = (after.left - before.right) / Math.max(before.size, after.size);
  if (before.aside) return true;
  if (before.spaced) return true;
  // Japanese is justified by spreading its characters.
  return gap > (UNSPACED.test(before.text) || UNSPACED.test(after.text) ? 0.9 : 0.16);
}

export function runOf(glyphs: Glyph[]): Run {
  const size = median(glyphs.map((glyph) => glyph.size));
  const largest = glyphs.reduce((most, glyph) => Math.max(most, glyph.size), 0);
  // In "m2" or "10-6", half of the glyphs are off the line.
  const main = largest < 2 * size ? glyphs.filter((glyph) => glyph.size > 0.9 * largest) : glyphs;
  const baseline = median(main.map(({ y }) => y));
  const em = median(main.map((glyph) => glyph.size));
  const { left, right } = boundsOf(glyphs);
  let text = "";
  for (const [index, glyph] of glyphs.entries()) {
    const before = glyphs[index - 1];
    text += before && isSpaced(before, glyph) ? ` ${glyph.text}` : glyph.text;
  }
  const order = glyphs[0]?.order ?? 0;
  return {
    glyphs,
    text,
    size: em,
    baseline,
    order,
    left,
    right,
    top: baseline - 0.8 * em,
    bottom: baseline + 0.15 * em,
  };
}

function follows(first: Glyph, before: Glyph, after: Glyph): boolean {
  const em = Math.max(before.size, after.size, Math.min(first.size, 2 * before.size));
  if (before.aside || after.aside || Math.abs(after.y - before.y) > 0.6 * em) return false;
  if (RIGHT_TO_LEFT.test(before.text + after.text)) return overlapAcross(before, after) > -em;
  // Text with a shadow is written twice, a little apart. `overlaid` keeps one.
  const isRepeat = before.text === after.text && before.group !== after.group;
  if (isRepeat && overlapAcross(before, after) > 0.75 * widthOf(before)) return false;
  // An accent is set over its letter. Anything else that goes back is sorted into place with the whole line.
  const isAccent = /[\p{M}\p{Sk}ˆˇ]/u.test(before.text + after.text);
  if (after.left < before.left - (isAccent ? 0.5 : 0.05) * em) return false;
  const widest = before.spaced ? 1.15 : before.group === after.group ? 0.95 : 0.45;
  return after.left - before.right <= widest * em;
}

/** Furigana are small kana just above the words that they spell. */
function withoutFurigana(runs: Run[]): Run[] {
  const spells = (ruby: Run, base: Run) =>
    ruby.size < 0.65 * base.size &&
    Math.abs(base.top - ruby.bottom) < 0.4 * base.size &&
    base.glyphs.some((glyph) => overlapAcross(glyph, ruby) > 0 && /\p{sc=Han}/u.test(glyph.text));
  return runs.filter(
    (run) => !KANA.test(run.text.replaceAll(" ", "")) || !runs.some((base) => spells(run, base)),
  );
}

export function runsOf(glyphs: Glyph[]): Run[] {
  const groups: Glyph[][] = [];
  for (const glyph of glyphs) {
    const group = groups.at(-1) ?? [];
    const [first, before] = [group[0], group.at(-1)];
    if (first && before && follows(first, before, glyph)) group.push(glyph);
    else groups.push([glyph]);
  }
  return withoutFurigana(groups.map(runOf));
}

/** Bold type is sometimes made by printing twice, and a number may be written later into a gap. */
function overlaid(before: Run, run: Run): Glyph[] {
  if (run.left > before.right - 0.3 * run.size) return [...before.glyphs, ...run.glyphs];
  const under = (glyph: Glyph) =>
    before.glyphs.filter((other) => overlapAcross(other, glyph) > 0.5 * widthOf(glyph));
  const added = run.glyphs.filter(
    (glyph) => glyph.aside ?? !under(glyph).some(({ text }) => text === glyph.text),
  );
  const all = [...before.glyphs, ...added];
  if (added.some((glyph) => under(glyph).length > 0)) return all;
  // A space that was only keeping the place is gone.
  return all
    .sort((a, b) => a.left - b.left)
    .map((glyph, at) =>
      added.some((other) => other === all[at + 1]) && !added.includes(glyph)
        ? { ...glyph, spaced: false }
        : glyph,
    );
}

/** Joins runs that touch although they were written apart, a list's marker with its text, and what is in brackets. */
function joined(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const before = result.at(-1);
    const isListed = result.length === 1 && isMarker(before?.text ?? "") && !isNumeric(run);
    const reach = isListed || /[【（][^【（】）]*$/.test(before?.text ?? "") ? 3.5 : 0.3;
    if (before && run.left - before.right < reach * run.size)
      result[result.length - 1] = runOf(overlaid(before, run));
    else result.push(run);
  }
  return result;
}

/** From top to bottom. */
export function linesOf(runs: Run[]): Line[] {
  const groups: { main: Run; runs: Run[] }[] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const group = groups.at(-1);
    if (group && overlapDown(group.main, run) > 0.45 * Math.min(heightOf(group.main), heightOf(run))) {
      group.runs.push(run);
      if (run.size > 1.1 * group.main.size && run.size < 2 * group.main.size) group.main = run;
    } else groups.push({ main: run, runs: [run] });
  }
  return groups.map(({ main, runs: all }) => ({
    ...boundsOf(all),
    size: main.size,
    runs: joined(all.sort((a, b) => a.left - b.left || centreOf(a) - centreOf(b))),
  }));
}

/** The run's text with its marks. */
export function inlinesOf({ glyphs, size, baseline }: Run): Inline[] {
  const inlines: Inline[] = [];
  let open: MarkedText | undefined;
  for (const [index, glyph] of glyphs.entries()) {
    if (glyph.aside) {
      inlines.push(glyph.aside);
      open = undefined;
      continue;
    }
    const { struck, link } = glyph;
    const shift = glyph.size < 0.9 * size ? (baseline - glyph.y) / size : 0;
    const [raised, lowered] = [shift > 0.2, shift < -0.05];
    const before = glyphs[index - 1];
    const text = before && isSpaced(before, glyph) ? ` ${glyph.text}` : glyph.text;
    if (
      open &&
      open.struck === struck &&
      open.link === link &&
      open.raised === raised &&
      open.lowered === lowered
    )
      open.text += text;
    else inlines.push((open = { text, struck, link, raised, lowered }));
  }
  return inlines;
}
