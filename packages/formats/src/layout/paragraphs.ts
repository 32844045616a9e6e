import type { Inline, Paragraph } from "../model.js";
import { boundsOf, type Box, widthOf } from "./geometry.js";
import { inlinesOf, isMarker, isNumeric, type Line, type Run, UNSPACED } from "./runs.js";

/** In ems. A shorter line has wrapped only if its neighbours end where it does, or a cell's border is there. */
const FULL_LINE = 22;
const SHORTEST_WRAPPED = 8;

/** A paragraph with what is needed to tell whether it is a heading. */
export interface PlacedParagraph extends Paragraph, Box {
  size: number;
  plain: string;
}

const textOf = ({ runs }: Line) => runs.map(({ text }) => text).join(" ");

/** One word that fills a cell, such as a heading of two characters. */
const isSpreadOut = (runs: Run[]) => runs.every(({ text }) => /^[\p{sc=Han}가-힣]$/u.test(text));

/** Two spaces show a wide gap. A tab would pass for a table's column. */
const inlinesIn = ({ runs }: Line): Inline[] =>
  runs.flatMap((run, index) =>
    index > 0 && !isSpreadOut(runs) ? ["  ", ...inlinesOf(run)] : inlinesOf(run),
  );

const isRedNumber = (run: Run) => isNumeric(run) && run.glyphs.every(({ red, struck }) => red && !struck);

function isFull(line: Line, neighbours: Line[]): boolean {
  const flush = neighbours.filter(({ right }) => Math.abs(right - line.right) < 1.1 * line.size);
  return widthOf(line) >= (flush.length > 2 ? SHORTEST_WRAPPED : FULL_LINE) * line.size;
}

function wrapsInto(line: Line, next: Line, neighbours: Line[], cell: Box | undefined): boolean {
  const em = line.size;
  const right = cell ? cell.right - 0.5 * em : boundsOf(neighbours).right;
  const [text, nextText] = [textOf(line), textOf(next)];
  if (Math.abs(next.size - em) > 0.1 * em || next.top - line.bottom > 1.2 * em) return false;
  if (!cell && (!isFull(line, neighbours) || next.runs.length > 1)) return false;
  // Nearly every Korean sentence ends in 다., which is also a list's third marker.
  const isListed =
    isMarker(nextText.split(" ", 1)[0] ?? "") && !(nextText.startsWith("다.") && /[가-힣]$/.test(text));
  if (isListed || /^[・●■※①-⑳]|^[(（][\d０-９ア-ン가-하a-z]{1,2}[)）]/.test(nextText)) return false;
  if (/[。.:：]$/.test(text) || (/[\d０-９]$/.test(text) && /^[\d０-９]/.test(nextText))) return false;
  if (isNumeric({ text }) || next.left > line.left + 8 * em) return false;
  // It wrapped if the next word would not have fitted.
  const word = UNSPACED.test(nextText.charAt(0)) ? 2 : 1 + 0.6 * (nextText.split(" ", 1)[0]?.length ?? 0);
  return right - line.right < word * em;
}

/** Korean may wrap within a word. That shows if the spaces at the ends of lines were kept, or else by the other lines. */
function isBetweenWords(syllables: string, line: Line, lines: Line[]): boolean {
  const endsInSpace = ({ runs }: Line) => Boolean(runs.at(-1)?.glyphs.at(-1)?.spaced);
  if (lines.slice(0, -1).some(endsInSpace) && !lines.every(endsInSpace)) return endsInSpace(line);
  const occurs = (text: string) => lines.some((other) => textOf(other).includes(text));
  return !occurs(syllables) || occurs(`${syllables.charAt(0)} ${syllables.charAt(1)}`);
}

function append(inlines: Inline[], line: Line, next: Line, lines: Line[]): void {
  const [text, nextText, last] = [textOf(line), textOf(next), inlines.at(-1)];
  const meeting = text.slice(-1) + nextText.charAt(0);
  if (/[a-z]{2}-$/.test(text) && /^[a-z]/.test(nextText) && typeof last === "object" && !last.type)
    last.text = last.text.slice(0, -1);
  else if (
    /^[가-힣]{2}$/.test(meeting)
      ? isBetweenWords(meeting, line, lines)
      : !UNSPACED.test(meeting) && !/\S[-–]$|:\/\/\S+$/.test(text)
  )
    inlines.push(" ");
  inlines.push(...inlinesIn(next));
}

/** Joins the lines that only wrapped. `cell` is given for the text of a table's cell. */
export function paragraphsOf(lines: Line[], cell?: Box): PlacedParagraph[] {
  const paragraphs: (PlacedParagraph & { text: Inline[] })[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, open] = [lines[index - 1], paragraphs.at(-1)];
    const neighbours = lines.slice(Math.max(0, index - 8), index + 8);
    if (before && open && wrapsInto(before, line, neighbours, cell)) {
      append(open.text, before, line, lines);
      Object.assign(open, boundsOf([open, line]), { plain: open.plain + textOf(line) });
    } else {
      paragraphs.push({
        type: "paragraph",
        text: inlinesIn(line),
        ...boundsOf([line]),
        size: line.size,
        plain: textOf(line),
      });
    }
  }
  const [only] = paragraphs;
  // Accounts often show a loss by colour alone.
  if (
    cell &&
    only &&
    lines.length === 1 &&
    /^[\d¥￥$₩]/.test(only.plain) &&
    lines[0]?.runs.every(isRedNumber)
  )
    only.text.push({ type: "aside", kind: "Note", text: "in red" });
  return paragraphs;
}
