let segmenter: Intl.Segmenter | undefined;

const segment = (text: string) => (segmenter ??= new Intl.Segmenter()).segment(text);

/** The characters of a short text, as people see them. */
export const charactersOf = (text: string): string[] => Array.from(segment(text), (part) => part.segment);

/** The last place at or before `index` that is not inside a character. */
export function boundaryBefore(text: string, index: number): number {
  const start = segment(text.slice(0, index + 2)).containing(index)?.index ?? text.length;
  if (start > 0) return start;
  // One character fills the whole stretch, so the most that can be kept whole is a code point.
  return (text.codePointAt(index - 1) ?? 0) > 0xffff ? index - 1 : index;
}

/** At most `max` UTF-16 units, ending in an ellipsis if it was cut. */
export const clip = (text: string, max: number): string =>
  text.length <= max ? text : `${text.slice(0, boundaryBefore(text, max - 1))}…`;

/** The same for labels and replies, which LINE measures in characters as people see them. */
export function clipCharacters(text: string, max: number): string {
  if (text.length <= max) return text;
  // No real character is longer than this, and the bound keeps a label's bytes in check.
  const bounded = clip(text, max * 16);
  const characters = charactersOf(bounded);
  return characters.length <= max ? bounded : `${characters.slice(0, max - 1).join("")}…`;
}

/** Text as LINE takes it, or "" if there is none. */
export const tidy = (text: string | undefined): string => text?.toWellFormed().trim() ?? "";
