import { boundaryBefore } from "./characters.js";

export const TEXT_LIMIT = 5000;

/** Best first: after a paragraph, a line, a sentence, and a clause or word. */
const BREAKS = [/\n\r?\n/g, /\n/g, /[。！？][」』）]*|[.!?]\s/g, /[、，\s]/g];

function cutOf(text: string, earliest: number): number {
  const window = text.slice(earliest, TEXT_LIMIT);
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last) return boundaryBefore(text, earliest + last.index + last[0].length);
  }
  return boundaryBefore(text, TEXT_LIMIT);
}

/** Pieces that each fit one message. A good break is passed over if it would need more than `room` pieces. */
export function splitText(text: string, room: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > TEXT_LIMIT) {
    const mustTake = rest.length - (room - pieces.length - 1) * TEXT_LIMIT;
    const cut = cutOf(rest, Math.max(TEXT_LIMIT / 2, mustTake));
    pieces.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  // LINE refuses a blank message.
  return [...pieces, rest].filter((piece) => piece.trim() !== "");
}
